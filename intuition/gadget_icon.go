package intuition

import (
	"image"

	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/look"
	romsfree "github.com/lorraine/lorraine/roms-free"
)

// dragThreshold is how far the pointer must go before a click becomes a drag.
const dragThreshold = 3

// An Icon is a picture with its label beneath, which the user can drag about
// its window. It sends GadgetDown, marked Double for a double-click, and leaves
// it to the program to keep it Selected.
type Icon struct {
	Art romsfree.Art
}

// Size returns the size for the gadget's box: the picture and its frame.
func (k Icon) Size() image.Point { return image.Pt(k.Art.Width+8, k.Art.Height+6) }

func (Icon) labelBox(g *Gadget, size image.Point) image.Rectangle {
	return gfx.Centre(size, gfx.Box(g.Box.Min.X, g.Box.Max.Y+2, g.Box.Dx(), size.Y))
}

func (k Icon) draw(c look.Canvas, g *Gadget) gfx.Pen {
	g.window.Look().Icon(c, g.Box, k.Art, g.Selected)
	return c.Pens.Text
}

func (Icon) press(g *Gadget) {
	start, home, dragging := g.mouse(), g.Box, false
	g.hold(func() {
		by := g.mouse().Sub(start)
		dragging = dragging || max(by.X, -by.X, by.Y, -by.Y) > dragThreshold
		if dragging {
			whole := g.extent()
			moved := whole.Add(home.Add(by).Min.Sub(g.Box.Min))
			g.Box = g.Box.Add(keepInside(moved, g.clipBox().Sub(g.origin)).Min.Sub(whole.Min))
		}
	}, func() { g.send(GadgetUp) })
}
