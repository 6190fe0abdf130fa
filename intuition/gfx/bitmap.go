// Package gfx draws into bitmaps of pens, as graphics.library does.
//
// A RastPort is a clipped view of a Bitmap, and all drawing goes through one.
// Rectangles are half-open, as in package image. A bitmap remembers the text
// that is legible on it, which lets a script read the screen.
package gfx

import (
	"image"
	"math/bits"
)

// Pen is the number of a colour register.
type Pen uint8

// Clear is no pen: pixels drawn with it by Art stay as they are.
const Clear Pen = 0xFF

// A Bitmap is a rectangle of pens, with its top left corner at (0, 0).
type Bitmap struct {
	size    image.Point
	mask    uint8 // a bit for each plane
	pix     []uint8
	damage  image.Rectangle
	letters []letterRow
}

// NewBitmap returns a bitmap full of pen 0. It has 1<<depth pens; the higher
// bits of a pen drawn on it have no plane to go to.
func NewBitmap(width, height, depth int) *Bitmap {
	width, height = max(width, 0), max(height, 0)
	return &Bitmap{
		size:    image.Pt(width, height),
		mask:    1<<min(max(depth, 1), 8) - 1,
		pix:     make([]uint8, width*height),
		letters: make([]letterRow, height),
	}
}

// Bounds returns the whole bitmap.
func (b *Bitmap) Bounds() image.Rectangle { return image.Rectangle{Max: b.size} }

// Depth returns the number of bitplanes.
func (b *Bitmap) Depth() int { return bits.Len8(b.mask) }

// Row returns the pens of one row, for reading.
func (b *Bitmap) Row(y int) []uint8 { return b.pix[y*b.size.X:][:b.size.X] }

// At returns the pen of a pixel, or 0 outside the bitmap.
func (b *Bitmap) At(x, y int) Pen {
	if !image.Pt(x, y).In(b.Bounds()) {
		return 0
	}
	return Pen(b.Row(y)[x])
}

// TakeDamage returns a rectangle around all that was drawn since the last call.
func (b *Bitmap) TakeDamage() image.Rectangle {
	damage := b.damage
	b.damage = image.Rectangle{}
	return damage
}

// Box returns the rectangle with a top left corner and a size, the way the
// Amiga's structures give one.
func Box(left, top, width, height int) image.Rectangle {
	return image.Rectangle{Min: image.Pt(left, top), Max: image.Pt(left+width, top+height)}
}

// Inset returns r less dx at each side and dy at the top and the bottom.
func Inset(r image.Rectangle, dx, dy int) image.Rectangle {
	return Box(r.Min.X+dx, r.Min.Y+dy, max(r.Dx()-2*dx, 0), max(r.Dy()-2*dy, 0))
}

// Centre returns a rectangle of the given size in the middle of r.
func Centre(size image.Point, r image.Rectangle) image.Rectangle {
	return Box(r.Min.X+(r.Dx()-size.X)/2, r.Min.Y+(r.Dy()-size.Y+1)/2, size.X, size.Y)
}
