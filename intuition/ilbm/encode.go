package ilbm

import (
	"image/color"
	"io"
	"math/bits"

	"github.com/lorraine/lorraine/intuition/gfx"
)

// Encode writes a picture, compressed with ByteRun1. An Image that is not
// indexed takes 24 planes.
func Encode(w io.Writer, p Picture) error {
	switch {
	case p.Image == nil:
		var colors []color.RGBA
		for _, c := range p.Palette {
			colors = append(colors, c.Wide())
		}
		p.Image, p.Planes = p.Bitmap.Image(colors), p.Bitmap.Depth()
	case p.Image.Pens == nil:
		p.Planes = 24
	default:
		p.Planes = max(1, bits.Len(uint(len(p.Image.Colors)-1)))
	}
	form := chunk([]byte("ILBM"), "BMHD", p.header())
	for _, text := range [][2]string{{"NAME", p.Name}, {"AUTH", p.Author}, {"ANNO", p.Annotation}} {
		if text[1] != "" {
			form = chunk(form, text[0], []byte(text[1]))
		}
	}
	if p.Image.Pens != nil {
		form = chunk(form, "CMAP", p.colorMap())
	}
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
	size, flags := p.Image.Size, byte(0)
	if p.Image.Pens != nil && onlyHighNibbles(p.colorMap()) {
		flags = exactColorMap
	}
	dimensions := order.AppendUint16(order.AppendUint16(nil, uint16(size.X)), uint16(size.Y))
	h := append([]byte{}, dimensions...)
	h = append(h, 0, 0, 0, 0)                         // its place on the page
	h = append(h, byte(p.Planes), 0, byteRun1, flags) // 0 for no mask
	h = append(h, 0, 0)                               // the transparent pen
	h = append(h, byte(p.Aspect.X), byte(p.Aspect.Y))
	return append(h, dimensions...) // of the page
}

func (p Picture) colorMap() []byte {
	var rgb []byte
	for _, c := range p.Image.Colors {
		rgb = append(rgb, c.R, c.G, c.B)
	}
	return rgb
}

func (p Picture) body() []byte {
	var body []byte
	m := p.Image
	row := make([]byte, gfx.PlaneBytes(m.Size.X))
	for y := range m.Size.Y {
		for plane := range p.Planes {
			clear(row)
			for x := range m.Size.X {
				row[x/8] |= pixelByte(m, y*m.Size.X+x, plane/8) >> (plane % 8) & 1 << (7 - x%8)
			}
			body = pack(body, row)
		}
	}
	return body
}

// pixelByte returns a pixel's pen, or else its red, green or blue.
func pixelByte(m *gfx.Image, pixel, which int) uint8 {
	if m.Pens != nil {
		return m.Pens[pixel]
	}
	c := m.Colors[pixel]
	return [...]uint8{c.R, c.G, c.B}[which]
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
