package gfx

import (
	"image"

	romsfree "github.com/lorraine/lorraine/roms-free"
)

// Blit copies another bitmap, text and all, with its top left corner at a
// point. To copy a part of it, clip the port.
func (rp RastPort) Blit(at image.Point, from *Bitmap) {
	r := rp.clipAndDamage(from.Bounds().Add(at))
	shift := at.Add(rp.origin)
	rp.bitmap.copyLetters(r, from, shift)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := rp.span(r, y)
		copy(row, from.Row(y - shift.Y)[r.Min.X-shift.X:])
		if from.mask > rp.bitmap.mask {
			for x := range row {
				row[x] &= rp.bitmap.mask
			}
		}
	}
}

// Art draws a picture with its top left corner at a point. Each of the
// picture's four values has its pen, which may be Clear.
func (rp RastPort) Art(at image.Point, art romsfree.Art, pens [4]Pen) {
	r := rp.clipAndDamage(Box(at.X, at.Y, art.Width, art.Height))
	shift := at.Add(rp.origin)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		values, row := art.Pix[(y-shift.Y)*art.Width+r.Min.X-shift.X:], rp.span(r, y)
		for x := range row {
			if pen := pens[values[x]&3]; pen != Clear {
				row[x] = uint8(pen) & rp.bitmap.mask
			}
		}
	}
}
