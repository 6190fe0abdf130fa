package say

import (
	"image"

	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/look"
	"github.com/lorraine/lorraine/narrator"
)

// drawFace draws a friendly robot. Pixels are twice as tall as wide, so each
// round thing is twice as many across.
func drawFace(c look.Canvas, mouth narrator.Mouth) {
	p := c.Pens
	c.RastPort = c.Clip(gfx.Inset(faceBox, 2, 1)).Offset(image.Pt(faceBox.Min.X+faceBox.Dx()/2, faceBox.Min.Y))
	around := func(x, y, halfWidth, halfHeight int) image.Rectangle {
		return image.Rect(x-halfWidth, y-halfHeight, x+halfWidth, y+halfHeight)
	}
	plate := func(r image.Rectangle, pen gfx.Pen) {
		c.Fill(gfx.Inset(r, -2, 0), p.Shadow)
		c.Fill(gfx.Inset(r, 0, -1), p.Shadow)
		c.Fill(r, pen)
	}
	ball := func(r image.Rectangle, pen gfx.Pen) {
		c.Ellipse(gfx.Inset(r, -2, -1), p.Shadow)
		c.Ellipse(r, pen)
	}

	plate(around(0, 96, 52, 8), p.Fill) // shoulders
	plate(around(0, 83, 14, 4), p.Shine)
	c.Stipple(around(0, 83, 14, 4), gfx.Pattern{0xFF, 0}, p.Shadow)
	c.Fill(around(0, 18, 1, 8), p.Shadow) // aerial
	ball(around(0, 11, 6, 3), p.Fill)
	plate(around(0, 46, 58, 6), p.Fill) // ears
	head := around(0, 51, 48, 28)
	plate(head, p.Shine)
	c.Stipple(image.Rect(head.Max.X-6, head.Min.Y, head.Max.X, head.Max.Y), gfx.Checker, p.Background)
	c.Stipple(image.Rect(head.Min.X, head.Max.Y-2, head.Max.X, head.Max.Y), gfx.Checker, p.Background)
	for _, x := range []int{-22, 20} {
		ball(around(x, 39, 12, 6), p.Fill)
		c.Ellipse(around(x, 39, 6, 3), p.Shadow)
		c.Fill(gfx.Box(x-4, 37, 3, 1), p.Shine)
	}
	c.Fill(around(-1, 50, 3, 1), p.Shadow) // nose

	if mouth.Height == 0 { // a smile is the bottom of one ellipse, less another
		smile, below := around(-1, 59, 24, 8), c.Clip(around(0, 67, 40, 5))
		below.Ellipse(smile, p.Shadow)
		below.Ellipse(smile.Sub(image.Pt(0, 2)), p.Shine)
		return
	}
	opening := around(-1, 64, 14+mouth.Width, (mouth.Height+1)/2)
	ball(gfx.Inset(opening, -5, -2), p.Fill) // lips
	c.Ellipse(gfx.Inset(opening, 0, -1), p.Shadow)
	if opening.Dy() >= 6 {
		c.Clip(gfx.Box(opening.Min.X, opening.Min.Y, opening.Dx(), 2)).Ellipse(gfx.Inset(opening, 2, 0), p.Shine) // teeth
	}
}
