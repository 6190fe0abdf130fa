package intuition

import (
	"image"
	"image/color"
	"slices"

	"github.com/lorraine/lorraine/intuition/gfx"
	romsfree "github.com/lorraine/lorraine/roms-free"
)

// A Picture is what the display shows in one field. It belongs to Intuition,
// which uses its memory again for the next.
//
// When one screen hides all others, the picture is that screen's pixels and
// palette. Otherwise it is the whole display in the finest resolution that
// shows, with the screens' palettes one after another.
type Picture struct {
	Pix     []uint8 // row by row
	Size    image.Point
	Palette gfx.Palette
	Dot     image.Point // dots of the display to a pixel, across and down
	Aspect  image.Point // the width and the height of a pixel, in proportion
	Border  gfx.Color   // of the display around the picture
	Serial  int         // changes whenever any of the above does

	Pointer Sprite // not drawn in Pix
	Front   Front
}

// A Sprite is the pointer. Its pixels are always lores.
type Sprite struct {
	Art    romsfree.Art
	At     image.Point // of the hot spot, in dots
	Colors [3]gfx.Color
}

// Equal reports whether two sprites look the same and are in the same place.
func (s Sprite) Equal(t Sprite) bool {
	return s.At == t.At && s.Colors == t.Colors && s.Art.Hot == t.Art.Hot &&
		s.Art.Width == t.Art.Width && slices.Equal(s.Art.Pix, t.Art.Pix)
}

// Front is the whole of the front screen, however far it is dragged down.
type Front struct {
	Bitmap  *gfx.Bitmap
	Palette gfx.Palette
	Mode    Mode
	Aspect  image.Point
}

func (p *Picture) copyTo(other *Picture) {
	pix, palette := other.Pix[:0], other.Palette[:0]
	pix, palette = append(pix, p.Pix...), append(palette, p.Palette...)
	*other = *p
	other.Pix, other.Palette = pix, palette
}

// WithPointer makes into a copy of the picture that has the pointer drawn in,
// reusing its memory. The pointer's three colours end the palette.
func (p *Picture) WithPointer(into *Picture) {
	p.copyTo(into)
	into.Palette = append(into.Palette, p.Pointer.Colors[:]...)

	art, hot := p.Pointer.Art, image.Pt(p.Pointer.At.X&^1, p.Pointer.At.Y&^1)
	corner := hot.Sub(art.Hot.Mul(2))
	box := gfx.Box(corner.X/p.Dot.X, corner.Y/p.Dot.Y, 2*art.Width/p.Dot.X, 2*art.Height/p.Dot.Y)
	box = box.Intersect(image.Rectangle{Max: p.Size})
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			if v := art.Pix[(y*p.Dot.Y-corner.Y)/2*art.Width+(x*p.Dot.X-corner.X)/2]; v != 0 {
				into.Pix[y*p.Size.X+x] = uint8(len(p.Palette)) + v - 1
			}
		}
	}
}

// Paletted returns a copy of the picture as an image.
func (p *Picture) Paletted() *image.Paletted {
	palette := make(color.Palette, len(p.Palette))
	for i, c := range p.Palette {
		palette[i] = c.Wide()
	}
	return &image.Paletted{Pix: slices.Clone(p.Pix), Stride: p.Size.X, Rect: image.Rectangle{Max: p.Size}, Palette: palette}
}
