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

// drawBig writes enlarged text in the middle of a box.
func drawBig(rp gfx.RastPort, box image.Rectangle, text string, scale image.Point, pen gfx.Pen) {
	size := gfx.TextSize(text)
	rp.BigText(gfx.Centre(image.Pt(size.X*scale.X, size.Y*scale.Y), box).Min, text, scale, pen)
}

// drawTitle writes large letters that shade from one player's colour to the other's.
func drawTitle(rp gfx.RastPort, box image.Rectangle, text string) {
	drawBig(rp, box.Add(image.Pt(2, 1)), text, large, penInk)
	top := gfx.Centre(image.Pt(0, gfx.CellSize*large.Y), box).Min.Y
	for _, band := range [...]struct {
		from, to int
		pen      gfx.Pen
	}{{0, 2, penShine}, {2, 4, penColor5Light}, {4, 8, penColor5}, {8, 10, penColor4Light}, {10, 16, penColor4}} {
		drawBig(rp.Clip(image.Rect(box.Min.X, top+band.from, box.Max.X, top+band.to)), box, text, large, band.pen)
	}
}

// drawLamp draws a small round light, which is off for pen 0.
func drawLamp(rp gfx.RastPort, box image.Rectangle, pen gfx.Pen) {
	if pen == 0 {
		rp.Ellipse(box, penBackdropDark)
		return
	}
	rp.Ellipse(box, pen)
	rp.Fill(gfx.Box(box.Min.X+box.Dx()/4, box.Min.Y+1, 3, 1), penShine)
}
