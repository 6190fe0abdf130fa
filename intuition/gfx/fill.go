package gfx

import "image"

// Fill sets every pixel of r. Text whose middle it covers is no longer legible.
func (rp RastPort) Fill(r image.Rectangle, pen Pen) {
	r = rp.clipAndDamage(r)
	if r.Empty() {
		return
	}
	first := rp.span(r, r.Min.Y)
	first[0] = uint8(pen) & rp.bitmap.mask
	for n := 1; n < len(first); n *= 2 {
		copy(first[n:], first[:n])
	}
	for y := r.Min.Y + 1; y < r.Max.Y; y++ {
		copy(rp.span(r, y), first)
	}
	rp.bitmap.eraseLetters(r)
}

// Outline draws a frame just inside r, with sides dx wide and with top and
// bottom dy high.
func (rp RastPort) Outline(r image.Rectangle, dx, dy int, pen Pen) {
	for _, edge := range edges(r, dx, dy) {
		rp.Fill(edge, pen)
	}
}

// Bevel draws a frame just inside r that is lit from the upper left, with
// sides dx wide. The two pens meet in a step at the other corners.
func (rp RastPort) Bevel(r image.Rectangle, dx int, upperLeft, lowerRight Pen) {
	rp.Fill(Box(r.Min.X, r.Min.Y, r.Dx()-1, 1), upperLeft)
	rp.Fill(Box(r.Min.X+1, r.Max.Y-1, r.Dx()-1, 1), lowerRight)
	for i := range dx {
		rp.Fill(Box(r.Min.X+i, r.Min.Y, 1, r.Dy()-i), upperLeft)
		rp.Fill(Box(r.Max.X-1-i, r.Min.Y+i, 1, r.Dy()-i), lowerRight)
	}
}

// Complement inverts the pen bits of every pixel of r. Doing it twice restores them.
func (rp RastPort) Complement(r image.Rectangle) {
	r = rp.clipAndDamage(r)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := rp.span(r, y)
		for x := range row {
			row[x] ^= rp.bitmap.mask
		}
	}
}

// ComplementOutline complements the pixels that Outline would set.
func (rp RastPort) ComplementOutline(r image.Rectangle, dx, dy int) {
	for _, edge := range edges(r, dx, dy) {
		rp.Complement(edge)
	}
}

func edges(r image.Rectangle, dx, dy int) [4]image.Rectangle {
	return [4]image.Rectangle{
		Box(r.Min.X, r.Min.Y, r.Dx(), dy),
		Box(r.Min.X, r.Max.Y-dy, r.Dx(), dy),
		Box(r.Min.X, r.Min.Y+dy, dx, r.Dy()-2*dy),
		Box(r.Max.X-dx, r.Min.Y+dy, dx, r.Dy()-2*dy),
	}
}

// A Pattern is a tile of 8 by 2 pixels, the leftmost in the top bit.
type Pattern [2]uint8

// The patterns that Intuition uses.
var (
	Ghost   = Pattern{0x88, 0x22} // marks what is disabled
	Checker = Pattern{0xAA, 0x55}
)

// Stipple sets the pixels of r where the pattern has a 1. The pattern is tiled
// from the port's origin.
func (rp RastPort) Stipple(r image.Rectangle, pattern Pattern, pen Pen) {
	r = rp.clipAndDamage(r)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		bits, row := pattern[(y-rp.origin.Y)&1], rp.span(r, y)
		for i := range row {
			if bits<<((r.Min.X+i-rp.origin.X)&7)&0x80 != 0 {
				row[i] = uint8(pen) & rp.bitmap.mask
			}
		}
	}
}
