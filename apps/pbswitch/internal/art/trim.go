package art

import (
	"image"

	"github.com/lorraine/lorraine/intuition/gfx"
)

// Wide is the scale of letters with square pixels.
var Wide = image.Pt(2, 1)

// large is the scale of letters twice as tall as Wide.
var large = image.Pt(2, 2)

// Backdrop fills a box with a fine weave.
func Backdrop(rp gfx.RastPort, box image.Rectangle) {
	rp.Fill(box, PenBackdrop)
	rp.Stipple(box, gfx.Pattern{0xC0, 0x0C}, PenBackdropDark)
}

// Plate draws a raised plate, and its shadow on the backdrop.
func Plate(rp gfx.RastPort, box image.Rectangle) {
	rp.Fill(box.Add(image.Pt(4, 2)), PenBackdropDark)
	rp.Fill(box, PenPanel)
	rp.Bevel(box, 2, PenShine, PenInk)
}

// Well draws a hollow in a plate, and returns its floor.
func Well(rp gfx.RastPort, box image.Rectangle, floor gfx.Pen) image.Rectangle {
	rp.Fill(box, floor)
	rp.Bevel(box, 2, PenPanelDark, PenShine)
	return gfx.Inset(box, 2, 1)
}

// Display shows a line of glowing text on black, or black text on a glow if reversed.
func Display(rp gfx.RastPort, box image.Rectangle, text string, reversed bool) {
	pen, ground := PenGlow, PenInk
	if reversed {
		pen, ground = ground, pen
	}
	rp.TextIn(Well(rp, box, ground), text, pen)
}

// BigText writes enlarged text in the middle of a box.
func BigText(rp gfx.RastPort, box image.Rectangle, text string, scale image.Point, pen gfx.Pen) {
	size := gfx.TextSize(text)
	rp.BigText(gfx.Centre(image.Pt(size.X*scale.X, size.Y*scale.Y), box).Min, text, scale, pen)
}

// Lamp draws a small light with rounded corners, which is off for pen 0.
func Lamp(rp gfx.RastPort, box image.Rectangle, pen gfx.Pen) {
	glint := PenShine
	if pen == 0 {
		pen, glint = PenBackdropDark, PenBackdrop
	}
	rp.Fill(gfx.Inset(box, 2, 0), pen)
	rp.Fill(gfx.Inset(box, 0, 1), pen)
	rp.Fill(gfx.Box(box.Min.X+3, box.Min.Y+1, 4, 1), glint)
}

// Halves splits a box into its upper and its lower half.
func Halves(box image.Rectangle) (upper, lower image.Rectangle) {
	upper, lower = box, box
	upper.Max.Y = box.Min.Y + box.Dy()/2
	lower.Min.Y = upper.Max.Y
	return upper, lower
}
