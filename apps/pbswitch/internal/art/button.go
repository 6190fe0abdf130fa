package art

import (
	"image"

	"github.com/lorraine/lorraine/intuition/gfx"
)

// A Face is how one of the 64 buttons looks.
type Face struct {
	Pen    gfx.Pen // of the player who has it; 0 while it is not switched
	Tilt   int     // how far its lens has turned, up to EdgeOn
	Held   bool    // it is down, but not switched
	Marked bool    // it is the one that was pressed last
	Lamp   gfx.Pen // the pen of a small light on a button that is not switched, or 0
}

// lensWidths are the widths of a lens at each Tilt, in sixteenths.
var lensWidths = [...]int{16, 15, 12, 9, 5, 2}

// EdgeOn is the Tilt of a lens that is half way over.
const EdgeOn = len(lensWidths) - 1

// Draw draws the button.
func (f Face) Draw(rp gfx.RastPort, box image.Rectangle) {
	top := Key(rp, box, f.Held || f.Pen != 0)
	if f.Lamp != 0 {
		size := image.Pt(14, top.Dy()/3+3)
		rp.Ellipse(gfx.Centre(size.Add(image.Pt(4, 2)), top), PenKeyDark)
		rp.Ellipse(gfx.Centre(size, top), f.Lamp)
	}
	if f.Pen == 0 {
		return
	}
	if f.Marked {
		drawCorners(rp, top, PenGlow)
	}
	lens := gfx.Inset(top, 3, 0)
	if top.Dy() >= top.Dx()/2 { // PAL's buttons have more lines, and flatter ones
		lens = image.Rect(top.Min.X+1, top.Min.Y+1, top.Max.X-1, top.Max.Y)
	}
	Lens(rp, gfx.Inset(lens, lens.Dx()*(16-lensWidths[f.Tilt])/32, 0), f.Pen)
}

// drawCorners marks the four corners of a box.
func drawCorners(rp gfx.RastPort, box image.Rectangle, pen gfx.Pen) {
	for row, width := range [...]int{6, 4, 2} {
		for _, y := range [...]int{box.Min.Y + row, box.Max.Y - 1 - row} {
			rp.Fill(gfx.Box(box.Min.X, y, width, 1), pen)
			rp.Fill(gfx.Box(box.Max.X-width, y, width, 1), pen)
		}
	}
}

// Key draws a cap that stands proud of the board or is sunk into it, with a
// gap around it, and returns its top.
func Key(rp gfx.RastPort, box image.Rectangle, down bool) image.Rectangle {
	rp.Fill(box, PenInk)
	box = image.Rect(box.Min.X+1, box.Min.Y, box.Max.X-1, box.Max.Y-1)
	if down {
		rp.Fill(box, PenKeyDark)
		rp.Bevel(box, 2, PenInk, PenKey)
		return gfx.Inset(box, 2, 1)
	}
	top := image.Rect(box.Min.X+4, box.Min.Y+2, box.Max.X-4, box.Max.Y-3)
	rp.Fill(box, PenKeyDark)
	for row := range box.Dy() - 1 { // the lit slopes, mitred into the dark ones
		width := min(4, (box.Dy()-1-row)*3/2)
		if row < 2 {
			width = box.Dx() - 2*row - 1
		}
		rp.Fill(gfx.Box(box.Min.X, box.Min.Y+row, width, 1), PenKeyLight)
	}
	rp.Fill(top, PenKey)
	rp.Fill(gfx.Box(top.Min.X-1, top.Min.Y-1, 5, 1), PenShine)
	rp.Fill(gfx.Box(top.Min.X-2, top.Min.Y, 2, 1), PenShine)
	for _, x := range [...]int{box.Min.X, box.Max.X - 1} {
		rp.Plot(x, box.Min.Y, PenInk)
		rp.Plot(x, box.Max.Y-1, PenInk)
	}
	return top
}

// Lens draws a dome of a player's colour that fills the ellipse in box, lit
// from the upper left.
func Lens(rp gfx.RastPort, box image.Rectangle, pen gfx.Pen) {
	// part returns a piece of the box, measured in 32nds.
	part := func(left, top, right, bottom int) image.Rectangle {
		at := func(x, y int) image.Point { return box.Min.Add(image.Pt((box.Dx()*x+16)/32, (box.Dy()*y+16)/32)) }
		return image.Rectangle{Min: at(left, top), Max: at(right, bottom)}
	}
	light, dark := shadesOf(pen)
	rp.Ellipse(box, dark)
	rp.Ellipse(part(1, 0, 29, 28), pen)
	rp.Ellipse(part(6, 4, 18, 14), light)
	rp.Ellipse(part(8, 6, 13, 10), PenShine)
}

// Swatch draws a sample of a pen.
func Swatch(rp gfx.RastPort, box image.Rectangle, pen gfx.Pen) {
	rp.Fill(box, pen)
	rp.Outline(box, 2, 1, PenInk)
}
