package icons

import (
	"bytes"
	"image"
	"image/color"

	"github.com/lorraine/lorraine/intuition/gfx"
)

// MagicWB returns the eight colours for which icons of three planes are drawn.
func MagicWB() []color.RGBA {
	return []color.RGBA{
		{0x95, 0x95, 0x95, 0xFF}, {0x00, 0x00, 0x00, 0xFF}, {0xFF, 0xFF, 0xFF, 0xFF}, {0x3B, 0x67, 0xA2, 0xFF},
		{0x7B, 0x7B, 0x7B, 0xFF}, {0xAF, 0xAF, 0xAF, 0xFF}, {0xAA, 0x90, 0x7C, 0xFF}, {0xFF, 0xA9, 0x97, 0xFF},
	}
}

// stubSide is the most pixels a side that a stub has.
const stubSide = 8

// Stub reports whether the icon has no planar image worth showing, so that a
// default should stand in. NewIcons and GlowIcons often have only a dot, or
// pens of a palette that is not in the file.
func (i *Icon) Stub() bool {
	if i.Image == nil {
		return true
	}
	newerFormat := len(i.newIcon) > 0 || bytes.HasPrefix(i.rest, []byte("FORM"))
	size := i.Image.Bounds().Size()
	return newerFormat && (max(size.X, size.Y) <= stubSide || blank(i.Image) || i.Image.Depth() > 3)
}

func blank(b *gfx.Bitmap) bool {
	for y := range b.Bounds().Dy() {
		if bytes.Count(b.Row(y), b.Row(0)[:1]) < len(b.Row(y)) {
			return false
		}
	}
	return true
}

// Render returns the icon as a Workbench of 2 or 3 planes shows it, or nil if it
// has no image. Pen 0 is the background. With 2 planes, MagicWB's greys and
// brown become the background, and its pink white.
func (i *Icon) Render(depth int, selected bool) *gfx.Bitmap {
	from, complement := i.Image, selected && i.Selected == nil
	if selected && !complement {
		from = i.Selected
	}
	if from == nil {
		return nil
	}
	size := from.Bounds().Size()
	b := gfx.NewBitmap(size.X, size.Y, max(2, min(depth, from.Depth(), 3)))
	rp := b.RastPort(nil)
	for y := range size.Y {
		for x, pen := range from.Row(y) {
			pen &= 7 // deeper icons keep pens 4 to 7 at the end of the palette, as 252 to 255
			if depth < 3 {
				pen = [8]uint8{0, 1, 2, 3, 0, 0, 0, 2}[pen]
			}
			rp.Plot(x, y, gfx.Pen(pen))
		}
	}
	if complement {
		rp.Complement(b.Bounds())
		if i.Backfill {
			clearOutside(b)
		}
	}
	return b
}

// clearOutside floods the complemented background with pen 0, from the edges in.
func clearOutside(b *gfx.Bitmap) {
	background, size, rp := gfx.Pen(1<<b.Depth()-1), b.Bounds().Size(), b.RastPort(nil)
	var todo []image.Point
	visit := func(x, y int) {
		if b.At(x, y) == background {
			rp.Plot(x, y, 0)
			todo = append(todo, image.Pt(x, y))
		}
	}
	for x := range size.X {
		visit(x, 0)
		visit(x, size.Y-1)
	}
	for y := range size.Y {
		visit(0, y)
		visit(size.X-1, y)
	}
	for len(todo) > 0 {
		p := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		visit(p.X-1, p.Y)
		visit(p.X+1, p.Y)
		visit(p.X, p.Y-1)
		visit(p.X, p.Y+1)
	}
}
