package gfx

import (
	"image"

	romsfree "github.com/lorraine/lorraine/roms-free"
)

// A RastPort draws on part of a bitmap. It is a small value: the methods that
// move or narrow it return a new one and leave the old as it was.
type RastPort struct {
	Font *romsfree.Font

	bitmap *Bitmap
	origin image.Point     // of the port's coordinates, in the bitmap
	clip   image.Rectangle // in the bitmap
}

// RastPort returns a port on the whole bitmap that writes in font.
func (b *Bitmap) RastPort(font *romsfree.Font) RastPort {
	return RastPort{Font: font, bitmap: b, clip: b.Bounds()}
}

// Bounds returns the pixels that the port may change.
func (rp RastPort) Bounds() image.Rectangle { return rp.clip.Sub(rp.origin) }

// Clip returns a port that changes nothing outside r.
func (rp RastPort) Clip(r image.Rectangle) RastPort {
	rp.clip = r.Add(rp.origin).Intersect(rp.clip)
	return rp
}

// Offset returns a port whose (0, 0) is at p.
func (rp RastPort) Offset(p image.Point) RastPort {
	rp.origin = rp.origin.Add(p)
	return rp
}

// clipAndDamage clips r, notes it as damaged and returns it in the bitmap's coordinates.
func (rp RastPort) clipAndDamage(r image.Rectangle) image.Rectangle {
	r = r.Add(rp.origin).Intersect(rp.clip)
	rp.bitmap.damage = rp.bitmap.damage.Union(r)
	return r
}

// span returns the part of the bitmap's row y that lies in r.
func (rp RastPort) span(r image.Rectangle, y int) []uint8 {
	return rp.bitmap.Row(y)[r.Min.X:r.Max.X]
}
