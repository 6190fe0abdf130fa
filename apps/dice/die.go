package dice

import (
	"image"

	"github.com/lorraine/lorraine/apps/dice/internal/staff"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/look"
)

// A dieShape is the dimensions of a die that looks square in hires pixels.
type dieShape struct {
	size  image.Point
	edge  int             // the width of its sides
	pip   image.Rectangle // at the top left
	pitch image.Point     // from one pip to the next
}

var (
	largeDie = dieShape{size: image.Pt(28, 14), edge: 2, pip: gfx.Box(6, 3, 4, 2), pitch: image.Pt(6, 3)}
	smallDie = dieShape{size: image.Pt(17, 9), edge: 1, pip: gfx.Box(3, 2, 3, 1), pitch: image.Pt(4, 2)}
)

func (d dieShape) draw(c look.Canvas, box image.Rectangle, face int) {
	c.Fill(gfx.Inset(box, d.edge, 0), c.Pens.Shadow) // two boxes leave the corners round
	c.Fill(gfx.Inset(box, 0, 1), c.Pens.Shadow)
	c.Fill(gfx.Inset(box, d.edge, 1), c.Pens.Shine)
	for _, at := range staff.Pips(face) {
		c.Fill(d.pip.Add(box.Min).Add(image.Pt(at.X*d.pitch.X, at.Y*d.pitch.Y)), c.Pens.Shadow)
	}
}
