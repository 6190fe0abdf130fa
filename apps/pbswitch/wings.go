package pbswitch

import (
	"fmt"
	"image"

	"github.com/lorraine/lorraine/apps/pbswitch/match"
	"github.com/lorraine/lorraine/apps/pbswitch/othello"
	"github.com/lorraine/lorraine/intuition/gfx"
)

// halves splits a box into its upper and its lower half.
func halves(box image.Rectangle) (upper, lower image.Rectangle) {
	upper, lower = box, box
	upper.Max.Y = box.Min.Y + box.Dy()/2
	lower.Min.Y = upper.Max.Y
	return upper, lower
}

// drawBadge puts the program's name on a plate.
func drawBadge(rp gfx.RastPort, plate image.Rectangle) {
	upper, lower := halves(gfx.Inset(drawWell(rp, gfx.Inset(plate, 4, 3), penInk), 0, 1))
	drawTitle(rp, upper, "P.B.")
	drawTitle(rp, lower, "Switch")
}

// drawLevel shows the level on a plate. For level 0 the plate has a
// loudspeaker's slots there instead.
func drawLevel(rp gfx.RastPort, plate image.Rectangle, level othello.Level) {
	box := gfx.Inset(plate, 4, 3)
	if level == 0 {
		rp.Fill(box, penPanel)
		for y := box.Min.Y + 3; y+4 < box.Max.Y; y += 4 {
			drawWell(rp, gfx.Box(box.Min.X+10, y, box.Dx()-20, 3), penInk)
		}
		return
	}
	upper, lower := halves(gfx.Inset(drawWell(rp, box, penInk), 0, 3))
	rp.TextIn(upper, fmt.Sprint("Level ", level), penGlow)
	for l := othello.Frivolous; l <= othello.Strong; l++ {
		pen := penGlow
		if l > level {
			pen = 0
		}
		drawLamp(rp, gfx.Centre(image.Pt(16, 8), lower).Add(image.Pt(24*int(l-othello.Average), 0)), pen)
	}
}

// drawTally shows a side's score as lamps, under its name, which is lit on its turn.
func (v view) drawTally(rp gfx.RastPort, plate image.Rectangle, s match.Side) {
	const across, down, pitch = 4, buttons / 4, 22
	box := gfx.Inset(plate, 4, 3)
	sign := gfx.Box(box.Min.X, box.Min.Y, box.Dx(), 12)
	pen, ground := penKey, penInk
	if v.turn == s {
		pen, ground = v.colours.legibleOn(v.pen(s)), v.pen(s)
	}
	drawBig(rp, drawWell(rp, sign, ground), sideName(s), wide, pen)

	box.Min.Y = sign.Max.Y + 2
	floor := drawWell(rp, box, penInk)
	height, score := (floor.Dy()-2)/down, v.score(s)
	grid := gfx.Centre(image.Pt(across*pitch, down*height), floor)
	for n := range buttons {
		pen := v.pen(s)
		if n >= score {
			pen = 0
		}
		cell := gfx.Box(grid.Min.X+n%across*pitch, grid.Max.Y-(n/across+1)*height, pitch, height)
		drawLamp(rp, gfx.Centre(image.Pt(16, min(height-1, 8)), cell), pen)
	}
}
