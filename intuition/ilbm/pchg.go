package ilbm

import (
	"encoding/binary"
	"errors"
	"image/color"

	"github.com/lorraine/lorraine/intuition/gfx"
)

var errPCHG = errors.New("the picture's palette changes are damaged")

// readPCHG reads a PCHG chunk: a bit for each line, and then for each line whose
// bit is set, the pens that change there.
func readPCHG(data []byte) (copper, error) {
	const huffman, twelveBits = 1, 1
	var h struct {
		Compression, Flags uint16
		FirstLine          int16
		Lines              uint16
		_                  [12]byte
	}
	n, err := binary.Decode(data, order, &h)
	data = data[n:]
	if h.Compression == huffman {
		data = unpackPCHG(data)
	}
	maskBytes := (int(h.Lines) + 31) / 32 * 4
	if err != nil || h.Compression > huffman || len(data) < maskBytes {
		return nil, errPCHG
	}
	changeLine := changeBigLine
	if h.Flags&twelveBits != 0 {
		changeLine = changeSmallLine
	}
	mask, changes, line := data[:maskBytes], data[maskBytes:], 0
	return func(palette []color.RGBA, y int) {
		for ; line < int(h.Lines) && line+int(h.FirstLine) <= y && len(changes) >= 2; line++ {
			if mask[line/8]<<(line%8)&0x80 != 0 {
				changes = changeLine(palette, changes)
			}
		}
	}, nil
}

// changeSmallLine applies one line's 12-bit changes and returns the rest of data. The
// line has counts for pens 0 to 15 and 16 to 31, then a word for each change.
func changeSmallLine(palette []color.RGBA, data []byte) []byte {
	low, high := int(data[0]), int(data[1])
	data = data[2:]
	for i := 0; i < low+high && len(data) >= 2; i, data = i+1, data[2:] {
		pen := int(data[0] >> 4)
		if i >= low {
			pen += 16
		}
		if pen < len(palette) {
			palette[pen] = gfx.Color(order.Uint16(data)).Wide()
		}
	}
	return data
}

// changeBigLine applies one line's 24-bit changes and returns the rest of data. The
// line has a count, then for each change a pen, alpha, red, blue and green.
func changeBigLine(palette []color.RGBA, data []byte) []byte {
	count := order.Uint16(data)
	for data = data[2:]; count > 0 && len(data) >= 6; count, data = count-1, data[6:] {
		if pen := int(order.Uint16(data)); pen < len(palette) {
			palette[pen] = color.RGBA{data[3], data[5], data[4], 0xFF}
		}
	}
	return data
}

// unpackPCHG decodes Huffman codes with a tree of words whose root is the last. It
// returns nil if they are damaged.
func unpackPCHG(data []byte) (unpacked []byte) {
	const mostBytes = 1 << 20
	if len(data) < 8 || int64(order.Uint32(data)) > int64(len(data)-8) || order.Uint32(data[4:]) > mostBytes {
		return nil
	}
	treeBytes, size := int(order.Uint32(data)), int(order.Uint32(data[4:]))
	tree, codes, root := data[8:][:treeBytes], data[8+treeBytes:], treeBytes-2
	at := root
	for bit := 0; len(unpacked) < size; bit++ {
		one := bit/8 < len(codes) && codes[bit/8]<<(bit%8)&0x80 != 0
		if !one {
			at -= 2
		}
		if at < 0 || bit/8 >= len(codes) {
			return nil
		}
		switch node := int(int16(order.Uint16(tree[at:]))); {
		case one && node < 0:
			at += node
		case one || node > 0 && node&0x100 != 0:
			unpacked, at = append(unpacked, byte(node)), root
		}
	}
	return unpacked
}
