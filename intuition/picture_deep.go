package intuition

import (
	"image"
	"image/color"
	"slices"

	"github.com/lorraine/lorraine/intuition/gfx"
)

// SetColors is SetPalette with 8 bits to each of red, green and blue.
func (s *Screen) SetColors(colors []color.RGBA) {
	palette := make(gfx.Palette, len(colors))
	for i, c := range colors {
		palette[i] = gfx.RGB(int(c.R>>4), int(c.G>>4), int(c.B>>4))
	}
	s.SetPalette(palette)
	s.colors = slices.Clone(colors)
}

// SetImage shows an image of any size and depth wherever the screen has pen 0,
// as a second playfield. Its top left corner is at a pixel that may be off the
// screen. The image is kept, and must not change.
func (s *Screen) SetImage(m *gfx.Image, at image.Point) {
	s.image, s.imageAt, s.in.stale = m, at, true
}

func (s *Screen) hasTrueColor() bool { return s.colors != nil || s.image != nil }

// exactColors returns the colour of each of the screen's pens.
func (s *Screen) exactColors() []color.RGBA {
	colors := appendWide(nil, s.palette)
	copy(colors, s.colors)
	return colors
}

func appendWide(to []color.RGBA, palette gfx.Palette) []color.RGBA {
	for _, c := range palette {
		to = append(to, c.Wide())
	}
	return to
}

// addTrueColor adds to a composed picture the 24-bit colours and the images of its screens.
func (p *Picture) addTrueColor(bands []band) {
	rgb := p.RGB[:0]
	p.Colors, p.BorderColor, p.RGB, p.OnlyImage = nil, color.RGBA{}, nil, false
	if !slices.ContainsFunc(bands, func(b band) bool { return b.screen.hasTrueColor() }) {
		return
	}
	p.Colors = appendWide(nil, p.Palette)
	for _, b := range bands {
		s := b.screen
		if s.beep == 0 {
			copy(p.Colors[s.firstPen:], s.exactColors())
		}
		if !s.floats() {
			p.BorderColor = p.Colors[s.firstPen]
		}
	}
	for _, b := range bands {
		if b.screen.image == nil {
			continue
		}
		if p.RGB == nil {
			for _, pen := range p.Pix {
				rgb = append(rgb, p.Colors[pen])
			}
			p.RGB = rgb
		}
		p.paintImage(b)
	}
	front := bands[0].screen
	p.Front.Colors, p.Front.Image = front.exactColors(), front.image
	p.OnlyImage = front.image != nil && len(bands) == 1 && bands[0].origin == 0 && slices.Max(p.Pix) == 0
}

func (p *Picture) paintImage(b band) {
	s := b.screen
	shown := image.Rectangle{Max: s.image.Size}.Add(s.imageAt).Intersect(s.Bounds())
	for y := b.top / p.Dot.Y; y < min(b.bottom/p.Dot.Y, p.Size.Y); y++ {
		for x, pen := range p.Pix[y*p.Size.X:][:p.Size.X] {
			pixel := s.pixelAt(image.Pt(x*p.Dot.X, y*p.Dot.Y))
			if pen == s.firstPen && pixel.In(shown) {
				p.RGB[y*p.Size.X+x] = s.image.At(pixel.X-s.imageAt.X, pixel.Y-s.imageAt.Y)
			}
		}
	}
}

// Exact returns the screen's image, else its bitmap in exact colours, or nil if
// Bitmap and Palette are all that there is.
func (f Front) Exact() *gfx.Image {
	if f.Image != nil || len(f.Colors) == 0 {
		return f.Image
	}
	return f.Bitmap.Image(f.Colors)
}

// PenColors returns the exact colour of each pen, and of the border.
func (p *Picture) PenColors() (pens [256]color.RGBA, border color.RGBA) {
	if len(p.Colors) > 0 {
		copy(pens[:], p.Colors)
		return pens, p.BorderColor
	}
	for pen, c := range p.Palette {
		pens[pen] = c.Wide()
	}
	return pens, p.Border.Wide()
}

// Image returns a copy of the picture in its exact colours, indexed if it can be.
// If only a screen's image shows, it is all of that image and nothing else.
func (p *Picture) Image() image.Image {
	switch {
	case p.OnlyImage && p.Front.Image != nil:
		return p.Front.Image.Standard()
	case len(p.RGB) > 0:
		return (&gfx.Image{Size: p.Size, Colors: p.RGB}).Indexed().Standard()
	}
	return p.Paletted()
}
