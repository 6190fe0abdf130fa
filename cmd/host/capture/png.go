package capture

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/png"
	"io"
	"slices"
	"sync"

	"golang.org/x/text/encoding/charmap"
)

const (
	signature = "\x89PNG\r\n\x1a\n"
	headerEnd = len(signature) + 12 + 13 // IHDR always comes first
	endLength = 12                       // and IEND last
)

func pngChunk(kind string, data []byte) []byte {
	chunk := append(append(binary.BigEndian.AppendUint32(nil, uint32(len(data))), kind...), data...)
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
}

// textChunks returns a chunk for each keyword and text that is not empty. A text in
// Latin-1 gets a tEXt chunk, which every reader knows, and any other an iTXt.
func textChunks(texts [][2]string) (chunks []byte) {
	for _, t := range texts {
		latin1, err := charmap.ISO8859_1.NewEncoder().String(t[1])
		if err != nil {
			const plain = "\x00\x00\x00\x00" // not compressed, and with no language tag
			chunks = append(chunks, pngChunk("iTXt", []byte(t[0]+"\x00"+plain+t[1]))...)
		} else if latin1 != "" {
			chunks = append(chunks, pngChunk("tEXt", []byte(t[0]+"\x00"+latin1))...)
		}
	}
	return chunks
}

// zlibWriters lets a screenshot's pixels and its recording share one writer, which has
// a megabyte of tables.
var zlibWriters = sync.Pool{New: func() any {
	packer, _ := zlib.NewWriterLevel(nil, zlib.BestSpeed) // fails only for an unknown level
	return packer
}}

// appendZlib appends data, compressed with zlib.
func appendZlib(to []byte, data io.WriterTo) ([]byte, error) {
	packed := bytes.NewBuffer(to)
	packer, _ := zlibWriters.Get().(*zlib.Writer)
	defer zlibWriters.Put(packer)
	packer.Reset(packed)
	_, err := data.WriteTo(packer)
	err = errors.Join(err, packer.Close())
	return packed.Bytes(), err
}

// encode returns a PNG of an image. Paletted images are encoded here: package png
// handles one of few colours a pixel at a time, which would be much of the time from
// start to the first screenshot.
func encode(picture image.Image) ([]byte, error) {
	p, indexed := picture.(*image.Paletted)
	if !indexed {
		var file bytes.Buffer
		err := png.Encode(&file, picture)
		return file.Bytes(), err
	}
	const withPalette, noFilter = 3, 0
	size, depth := p.Rect.Size(), 1
	for 1<<depth < len(p.Palette) {
		depth *= 2
	}
	header := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(size.X)), uint32(size.Y))
	var colors []byte
	for _, c := range p.Palette {
		r, g, b, _ := c.RGBA()
		colors = append(colors, byte(r>>8), byte(g>>8), byte(b>>8))
	}
	rows := make([]byte, 0, size.Y*(2+size.X*depth/8))
	for y := range size.Y {
		rows = appendRow(append(rows, noFilter), p.Pix[y*p.Stride:][:size.X], depth)
	}
	pixels, err := appendZlib(nil, bytes.NewReader(rows))
	return slices.Concat([]byte(signature), pngChunk("IHDR", append(header, byte(depth), withPalette, 0, 0, 0)),
		pngChunk("PLTE", colors), pngChunk("IDAT", pixels), pngChunk("IEND", nil)), err
}

// appendRow packs pens of depth bits into bytes, the leftmost pen in the high bits.
func appendRow(to, pens []byte, depth int) []byte {
	b, free := byte(0), 8
	for _, pen := range pens {
		free -= depth
		b |= pen << (free & 7)
		if free == 0 {
			to, b, free = append(to, b), 0, 8
		}
	}
	if free < 8 {
		to = append(to, b)
	}
	return to
}
