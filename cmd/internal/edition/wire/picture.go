package wire

import (
	"bytes"
	"encoding/json"
	"image"
	"image/color"
	"slices"

	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
)

// picture is an intuition.Picture without its per-pixel slices. Those follow as parts:
// Pix, the front screen's pens if they differ from Pix, RGB, and the Pens and Colors
// of the front screen's Image if that is new.
type picture struct {
	intuition.Picture
	FrontWidth, FrontHeight, FrontDepth int
	ImageSize                           image.Point `json:",omitzero"`
}

// picture sends only the pointer if the rest is unchanged, and nothing if the pointer is unchanged too.
func (s *server) picture() message {
	whole := s.machine.Picture()
	if whole.Serial == s.serial && whole.Pointer.Equal(s.pointer) {
		return ok()
	}
	s.pointer = whole.Pointer
	if whole.Serial == s.serial {
		return ok(toJSON(struct{ Pointer intuition.Sprite }{whole.Pointer}))
	}
	p := picture{Picture: *whole}
	p.Pix, p.RGB, p.Front.Bitmap, p.Front.Image = nil, nil, nil, nil
	var front, pens, colors []byte
	if b := whole.Front.Bitmap; b != nil {
		p.FrontWidth, p.FrontHeight, p.FrontDepth = b.Bounds().Dx(), b.Bounds().Dy(), b.Depth()
		front = make([]byte, 0, p.FrontWidth*p.FrontHeight)
		for y := range p.FrontHeight {
			front = append(front, b.Row(y)...)
		}
	}
	if bytes.Equal(front, whole.Pix) {
		front = nil
	}
	if m := whole.Front.Image; m != nil {
		p.ImageSize = m.Size
		if m != s.image {
			pens, colors = m.Pens, packColors(m.Colors)
		}
	}
	s.serial, s.image = whole.Serial, whole.Front.Image
	return ok(toJSON(p), whole.Pix, front, packColors(whole.RGB), pens, colors)
}

func (c *client) fetchPicture() error {
	reply, err := c.call(verbPicture)
	if err != nil || len(reply.parts) == 0 {
		return err
	}
	var p picture
	if err := json.Unmarshal(reply.part(0), &p); err != nil {
		return err
	}
	pix, front, pens, colors := reply.part(1), reply.part(2), reply.part(4), reply.part(5)
	if len(pix) == 0 {
		c.picture.Pointer = p.Pointer
		return nil
	}
	c.picture.Pix = append(c.picture.Pix[:0], pix...)
	p.Pix, p.RGB = c.picture.Pix, unpackColors(reply.part(3))
	if len(front) == 0 {
		front = pix
	}
	if p.FrontDepth > 0 {
		p.Front.Bitmap = gfx.NewBitmap(p.FrontWidth, p.FrontHeight, p.FrontDepth)
		for y := range p.FrontHeight {
			copy(p.Front.Bitmap.Row(y), front[y*p.FrontWidth:])
		}
	}
	if len(colors) > 0 {
		p.Front.Image = &gfx.Image{Size: p.ImageSize, Pens: append([]uint8(nil), pens...), Colors: unpackColors(colors)}
	} else if p.ImageSize != (image.Point{}) {
		p.Front.Image = c.picture.Front.Image
	}
	c.picture = p.Picture
	return nil
}

func packColors(colors []color.RGBA) []byte {
	data := make([]byte, 0, 4*len(colors))
	for _, c := range colors {
		data = append(data, c.R, c.G, c.B, c.A)
	}
	return data
}

func unpackColors(data []byte) []color.RGBA {
	colors := slices.Grow([]color.RGBA(nil), len(data)/4)
	for ; len(data) >= 4; data = data[4:] {
		colors = append(colors, color.RGBA{R: data[0], G: data[1], B: data[2], A: data[3]})
	}
	return colors
}
