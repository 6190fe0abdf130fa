package intuition

import (
	"image"
	"sync"

	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/look"
	romsfree "github.com/lorraine/lorraine/roms-free"
)

var checkMark, amigaKey = sync.OnceValue(romsfree.CheckMark), sync.OnceValue(romsfree.AmigaKey)

// A Button is a labelled push-button that sends GadgetUp. While the program
// keeps it Selected it shows pressed.
type Button struct{ labelInside }

func (Button) draw(c look.Canvas, g *Gadget) gfx.Pen {
	return g.window.Look().Button(c, g.Box, g.pressed || g.Selected)
}

func (Button) press(g *Gadget) { g.trackClick(nil) }

// A Checkbox shows a tick while Selected, which each click flips. Its usual
// size is 26 by 11.
type Checkbox struct{ labelLeft }

func (Checkbox) draw(c look.Canvas, g *Gadget) gfx.Pen {
	pen := g.window.Look().Button(c, g.Box, false)
	if g.Selected != g.pressed {
		drawMark(c, g.Box, checkMark(), pen)
	}
	return c.Pens.Text
}

func (k Checkbox) press(g *Gadget) { g.trackClick(func() { k.step(g, 1) }) }

func (Checkbox) step(g *Gadget, _ int) { g.Selected = !g.Selected }

// drawMark draws a picture of one colour in the middle of a box. Marks are made
// for hires, so in lores each two columns become one.
func drawMark(c look.Canvas, box image.Rectangle, mark romsfree.Art, pen gfx.Pen) {
	squeeze := 2 / c.Stroke()
	at := gfx.Centre(image.Pt(mark.Width/squeeze, mark.Height), box).Min
	for i, value := range mark.Pix {
		if value != 0 {
			c.Plot(at.X+i%mark.Width/squeeze, at.Y+i/mark.Width, pen)
		}
	}
}

// A Cycle shows the choice that Value names. A click steps to the next, and a
// click with Shift to the one before.
type Cycle struct {
	labelLeft
	Choices []string
}

func (k Cycle) draw(c look.Canvas, g *Gadget) gfx.Pen {
	pen, stroke := g.window.Look().Button(c, g.Box, g.pressed), c.Stroke()
	top, bottom := g.Box.Min.Y+2, g.Box.Max.Y-2
	at := func(column, y, columns, rows int) image.Rectangle {
		return gfx.Box(g.Box.Min.X+column*stroke, y, columns*stroke, rows)
	}
	// An arrow that runs up, over and down again, then the divider.
	c.Fill(at(3, top+1, 1, bottom-top-2), pen)
	c.Fill(at(4, top, 3, 1), pen)
	c.Fill(at(4, bottom-1, 3, 1), pen)
	c.Fill(at(7, bottom-2, 1, 1), pen)
	c.Fill(at(7, top+1, 1, 2), pen)
	for row := range stroke + 1 {
		c.Fill(gfx.Inset(at(6, top+3+row, 3, 1), row, 0), pen)
	}
	divider := at(10, top, 1, bottom-top)
	c.Fill(divider, c.Pens.Shine)
	c.Fill(gfx.Box(divider.Min.X, top, stroke-1, bottom-top), pen)
	c.TextIn(image.Rect(divider.Max.X, g.Box.Min.Y, g.Box.Max.X, g.Box.Max.Y), k.choice(g), pen)
	return c.Pens.Text
}

func (k Cycle) choice(g *Gadget) string {
	if g.Value < 0 || g.Value >= len(k.Choices) {
		return ""
	}
	return k.Choices[g.Value]
}

func (k Cycle) press(g *Gadget) {
	g.trackClick(func() { k.step(g, direction(g.window.in.keyboard.qualifier)) })
}

func (k Cycle) step(g *Gadget, by int) {
	if n := len(k.Choices); n > 0 {
		g.Value = ((g.Value+by)%n + n) % n
	}
}
