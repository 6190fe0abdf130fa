package pbswitch

import (
	"image"

	"github.com/lorraine/lorraine/intuition/gfx"
)

// A face is how one of the 64 buttons looks.
type face struct {
	pen    gfx.Pen // of the player who has it; 0 while it is not switched
	tilt   int     // how far its lens has turned, up to edgeOn
	held   bool    // it is down, but not switched
	marked bool    // it is the one that was pressed last
}

// lensWidths are those of a turning lens, in sixteenths.
var lensWidths = [...]int{16, 15, 12, 9, 5, 2}

const edgeOn = len(lensWidths) - 1

func (f face) draw(rp gfx.RastPort, box image.Rectangle) {
	top := drawKey(rp, box, f.held || f.pen != 0)
	if f.pen == 0 {
		return
	}
	if f.marked {
		drawCorners(rp, top, penGlow)
	}
	lens := gfx.Inset(top, 3, 0)
	if top.Dy() >= top.Dx()/2 { // PAL's buttons have more lines, and flatter ones
		lens = image.Rect(top.Min.X+1, top.Min.Y+1, top.Max.X-1, top.Max.Y)
	}
	drawLens(rp, gfx.Inset(lens, lens.Dx()*(16-lensWidths[f.tilt])/32, 0), f.pen)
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

// drawKey draws a cap that stands proud of the board or is sunk into it, with a
// gap around it, and returns its top.
func drawKey(rp gfx.RastPort, box image.Rectangle, down bool) image.Rectangle {
	rp.Fill(box, penInk)
	box = image.Rect(box.Min.X+1, box.Min.Y, box.Max.X-1, box.Max.Y-1)
	if down {
		rp.Fill(box, penKeyDark)
		rp.Bevel(box, 2, penInk, penKey)
		return gfx.Inset(box, 2, 1)
	}
	top := image.Rect(box.Min.X+4, box.Min.Y+2, box.Max.X-4, box.Max.Y-3)
	rp.Fill(box, penKeyDark)
	for row := range box.Dy() - 1 { // the lit slopes, mitred into the dark ones
		width := min(4, (box.Dy()-1-row)*3/2)
		if row < 2 {
			width = box.Dx() - 2*row - 1
		}
		rp.Fill(gfx.Box(box.Min.X, box.Min.Y+row, width, 1), penKeyLight)
	}
	rp.Fill(top, penKey)
	rp.Fill(gfx.Box(top.Min.X-1, top.Min.Y-1, 5, 1), penShine)
	rp.Fill(gfx.Box(top.Min.X-2, top.Min.Y, 2, 1), penShine)
	for _, x := range [...]int{box.Min.X, box.Max.X - 1} {
		rp.Plot(x, box.Min.Y, penInk)
		rp.Plot(x, box.Max.Y-1, penInk)
	}
	return top
}

// drawLens draws a dome of a player's colour that fills the ellipse in box, lit
// from the upper left.
func drawLens(rp gfx.RastPort, box image.Rectangle, pen gfx.Pen) {
	// part returns a piece of the box, measured in 32nds.
	part := func(left, top, right, bottom int) image.Rectangle {
		at := func(x, y int) image.Point { return box.Min.Add(image.Pt((box.Dx()*x+16)/32, (box.Dy()*y+16)/32)) }
		return image.Rectangle{Min: at(left, top), Max: at(right, bottom)}
	}
	light, dark := shadesOf(pen)
	rp.Ellipse(box, dark)
	rp.Ellipse(part(1, 0, 29, 28), pen)
	rp.Ellipse(part(6, 4, 18, 14), light)
	rp.Ellipse(part(8, 6, 13, 10), penShine)
}

// drawSwatch draws a sample of a pen.
func drawSwatch(rp gfx.RastPort, box image.Rectangle, pen gfx.Pen) {
	rp.Fill(box, pen)
	rp.Outline(box, 2, 1, penInk)
}
