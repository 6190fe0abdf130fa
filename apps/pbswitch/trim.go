package pbswitch

import (
	"image"

	"github.com/lorraine/lorraine/intuition/gfx"
)

// This file draws the metalwork that the console and the pages are made of.

// wide letters have square pixels, and large ones are twice as tall again.
var wide, large = image.Pt(2, 1), image.Pt(2, 2)

// drawBackdrop fills a box with a fine weave.
func drawBackdrop(rp gfx.RastPort, box image.Rectangle) {
	rp.Fill(box, penBackdrop)
	rp.Stipple(box, gfx.Pattern{0xC0, 0x0C}, penBackdropDark)
}

// drawPlate draws a raised plate, and its shadow on the backdrop.
func drawPlate(rp gfx.RastPort, box image.Rectangle) {
	rp.Fill(box.Add(image.Pt(4, 2)), penBackdropDark)
	rp.Fill(box, penPanel)
	rp.Bevel(box, 2, penShine, penInk)
}

// drawWell draws a hollow in a plate, and returns its floor.
func drawWell(rp gfx.RastPort, box image.Rectangle, floor gfx.Pen) image.Rectangle {
	rp.Fill(box, floor)
	rp.Bevel(box, 2, penPanelDark, penShine)
	return gfx.Inset(box, 2, 1)
}

// drawDisplay shows a line of glowing text, or the reverse.
func drawDisplay(rp gfx.RastPort, box image.Rectangle, text string, reversed bool) {
	pen, ground := penGlow, penInk
	if reversed {
		pen, ground = ground, pen
	}
	rp.TextIn(drawWell(rp, box, ground), text, pen)
}

// drawBig writes enlarged text in the middle of a box.
func drawBig(rp gfx.RastPort, box image.Rectangle, text string, scale image.Point, pen gfx.Pen) {
	size := gfx.TextSize(text)
	rp.BigText(gfx.Centre(image.Pt(size.X*scale.X, size.Y*scale.Y), box).Min, text, scale, pen)
}

// drawLamp draws a small light with rounded corners, which is off for pen 0.
func drawLamp(rp gfx.RastPort, box image.Rectangle, pen gfx.Pen) {
	glint := penShine
	if pen == 0 {
		pen, glint = penBackdropDark, penBackdrop
	}
	rp.Fill(gfx.Inset(box, 2, 0), pen)
	rp.Fill(gfx.Inset(box, 0, 1), pen)
	rp.Fill(gfx.Box(box.Min.X+3, box.Min.Y+1, 4, 1), glint)
}
