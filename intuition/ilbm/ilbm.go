// Package ilbm writes a bitmap as IFF ILBM, the Amiga's picture format.
package ilbm

import (
	"encoding/binary"
	"image"
	"io"

	"github.com/lorraine/lorraine/intuition/gfx"
)

// The monitors that may be added to a picture's Mode.
const (
	NTSC = 0x11000
	PAL  = 0x21000
)

// A Picture is what an ILBM file holds.
type Picture struct {
	Bitmap     *gfx.Bitmap
	Palette    gfx.Palette
	Mode       uint32      // for the CAMG chunk: a screen's mode bits and its monitor
	Aspect     image.Point // the width and the height of a pixel, in proportion
	Annotation string      // ASCII; may be empty
}

var order = binary.BigEndian

// Encode writes a picture, compressed with ByteRun1.
func Encode(w io.Writer, p Picture) error {
	form := chunk([]byte("ILBM"), "BMHD", p.header())
	if p.Annotation != "" {
		form = chunk(form, "ANNO", []byte(p.Annotation))
	}
	form = chunk(form, "CMAP", p.colorMap())
	form = chunk(form, "CAMG", order.AppendUint32(nil, p.Mode))
	form = chunk(form, "BODY", p.body())
	_, err := w.Write(chunk(nil, "FORM", form))
	return err
}

func chunk(to []byte, id string, data []byte) []byte {
	to = append(order.AppendUint32(append(to, id...), uint32(len(data))), data...)
	return append(to, make([]byte, len(data)%2)...)
}

func (p Picture) header() []byte {
	const noMask, byteRun1 = 0, 1
	size := p.Bitmap.Bounds().Size()
	dimensions := order.AppendUint16(order.AppendUint16(nil, uint16(size.X)), uint16(size.Y))
	h := append([]byte{}, dimensions...)
	h = append(h, 0, 0, 0, 0) // its place on the page
	h = append(h, byte(p.Bitmap.Depth()), noMask, byteRun1, 0)
	h = append(h, 0, 0) // the transparent pen
	h = append(h, byte(p.Aspect.X), byte(p.Aspect.Y))
	return append(h, dimensions...) // of the page
}

func (p Picture) colorMap() []byte {
	var rgb []byte
	for _, c := range p.Palette {
		wide := c.Wide()
		rgb = append(rgb, wide.R, wide.G, wide.B)
	}
	return rgb
}

func (p Picture) body() []byte {
	var body []byte
	size := p.Bitmap.Bounds().Size()
	row := make([]byte, (size.X+15)/16*2)
	for y := range size.Y {
		for plane := range p.Bitmap.Depth() {
			clear(row)
			for x, pen := range p.Bitmap.Row(y) {
				row[x/8] |= pen >> plane & 1 << (7 - x%8)
			}
			body = pack(body, row)
		}
	}
	return body
}

// pack appends a row as ByteRun1: runs of three or more, and literals between.
func pack(to, row []byte) []byte {
	const longest = 128
	run := func(at int) int {
		n := 1
		for at+n < len(row) && n < longest && row[at+n] == row[at] {
			n++
		}
		return n
	}
	for at := 0; at < len(row); {
		if n := run(at); n >= 3 {
			to, at = append(to, byte(1-n), row[at]), at+n
			continue
		}
		end := at + 1
		for end < len(row) && end-at < longest && run(end) < 3 {
			end++
		}
		to, at = append(append(to, byte(end-at-1)), row[at:end]...), end
	}
	return to
}
