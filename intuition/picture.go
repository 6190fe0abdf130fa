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
	Serial  int         // changes whenever anything but the Pointer does

	// These are empty unless a screen with SetColors or SetImage shows.
	Colors      []color.RGBA // Palette, exactly
	BorderColor color.RGBA   // Border, exactly
	RGB         []color.RGBA // each pixel, if an image shows; Pix lacks the image
	OnlyImage   bool         // nothing shows but Front.Image, or a part of it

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
	Colors  []color.RGBA // Palette, exactly; nil when the Picture's is
	Image   *gfx.Image   // see SetImage
}

func (p *Picture) copyTo(other *Picture) {
	pix, palette, colors, rgb := other.Pix[:0], other.Palette[:0], other.Colors[:0], other.RGB[:0]
	pix, palette = append(pix, p.Pix...), append(palette, p.Palette...)
	colors, rgb = append(colors, p.Colors...), append(rgb, p.RGB...)
	*other = *p
	other.Pix, other.Palette, other.Colors, other.RGB = pix, palette, colors, rgb
}

// WithPointer sets into to a copy of the picture with the pointer drawn in, and
// reuses its memory. The pointer's three colours come last in the palette.
func (p *Picture) WithPointer(into *Picture) {
	p.copyTo(into)
	into.Palette = append(into.Palette, p.Pointer.Colors[:]...)
	if len(p.Colors) > 0 {
		into.Colors, into.OnlyImage = appendWide(into.Colors, p.Pointer.Colors[:]), false
	}

	art, hot := p.Pointer.Art, image.Pt(p.Pointer.At.X&^1, p.Pointer.At.Y&^1)
	corner := hot.Sub(art.Hot.Mul(2))
	box := gfx.Box(corner.X/p.Dot.X, corner.Y/p.Dot.Y, 2*art.Width/p.Dot.X, 2*art.Height/p.Dot.Y)
	box = box.Intersect(image.Rectangle{Max: p.Size})
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			if v := art.Pix[(y*p.Dot.Y-corner.Y)/2*art.Width+(x*p.Dot.X-corner.X)/2]; v != 0 {
				into.Pix[y*p.Size.X+x] = uint8(len(p.Palette)) + v - 1
				if len(p.RGB) > 0 {
					into.RGB[y*p.Size.X+x] = p.Pointer.Colors[v-1].Wide()
				}
			}
		}
	}
}

// Paletted returns a copy of the picture as an image. It lacks what SetImage
// shows, which Image has.
func (p *Picture) Paletted() *image.Paletted {
	colors, _ := p.PenColors()
	palette := make(color.Palette, len(p.Palette))
	for i := range palette {
		palette[i] = colors[i]
	}
	return &image.Paletted{Pix: slices.Clone(p.Pix), Stride: p.Size.X, Rect: image.Rectangle{Max: p.Size}, Palette: palette}
}
