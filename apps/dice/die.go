package dice

import (
	"image"

	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/look"
)

const dieWidth, dieHeight = 28, 14 // square, in hires pixels

// pips has the three rows of each face.
var pips = [...][3]string{
	1: {"...", ".o.", "..."},
	2: {"..o", "...", "o.."},
	3: {"..o", ".o.", "o.."},
	4: {"o.o", "...", "o.o"},
	5: {"o.o", ".o.", "o.o"},
	6: {"o.o", "o.o", "o.o"},
}

func drawDie(c look.Canvas, at image.Point, face int) {
	rp, box := c.Offset(at), gfx.Box(0, 0, dieWidth, dieHeight)
	rp.Fill(gfx.Inset(box, 2, 0), c.Pens.Shadow) // two boxes leave the corners round
	rp.Fill(gfx.Inset(box, 0, 1), c.Pens.Shadow)
	rp.Fill(gfx.Inset(box, 2, 1), c.Pens.Shine)
	for y, row := range pips[face] {
		for x, pip := range row {
			if pip == 'o' {
				rp.Fill(gfx.Box(6+6*x, 3+3*y, 4, 2), c.Pens.Shadow)
			}
		}
	}
}
