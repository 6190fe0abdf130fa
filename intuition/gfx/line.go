package gfx

import "image"

// Plot sets one pixel.
func (rp RastPort) Plot(x, y int, pen Pen) {
	if r := rp.clipAndDamage(Box(x, y, 1, 1)); !r.Empty() {
		rp.span(r, r.Min.Y)[0] = uint8(pen) & rp.bitmap.mask
	}
}

// Line draws from one point to another, both included.
func (rp RastPort) Line(from, to image.Point, pen Pen) {
	d := to.Sub(from)
	steps := max(d.X, -d.X, d.Y, -d.Y, 1)
	for i := 0; i <= steps; i++ {
		rp.Plot(from.X+interpolate(d.X, i, steps), from.Y+interpolate(d.Y, i, steps), pen)
	}
}

// interpolate returns length*i/steps, rounded to the nearest.
func interpolate(length, i, steps int) int {
	if length < 0 {
		return -interpolate(-length, i, steps)
	}
	return (2*length*i + steps) / (2 * steps)
}

// Ellipse fills the ellipse that just fits in r.
func (rp RastPort) Ellipse(r image.Rectangle, pen Pen) {
	w, h := int64(r.Dx()), int64(r.Dy())
	for y := range h {
		// Distances are doubled, to measure from the middle of each pixel.
		dy, margin := 2*y+1-h, int64(0)
		for dx := w - 1; dx >= 0 && dx*dx*h*h+dy*dy*w*w > w*w*h*h; dx -= 2 {
			margin++
		}
		rp.Fill(Box(r.Min.X+int(margin), r.Min.Y+int(y), int(w-2*margin), 1), pen)
	}
}
