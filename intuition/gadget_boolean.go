package intuition

import (
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/look"
)

// Highlight is how a Boolean shows that it is pressed or selected.
type Highlight uint8

// The ways to highlight.
const (
	HighlightComplement Highlight = iota // complement its box
	HighlightBox                         // complement a frame at its edge
	HighlightImage                       // show SelectImage in place of Image
	HighlightNone
)

// A Boolean is a gadget that the program draws: with the Gadget's Image, or on
// the window beneath. It sends GadgetDown when pressed, and GadgetUp if released
// with the pointer still on it.
type Boolean struct {
	labelInside
	Highlight Highlight
	Toggle    bool // each click flips Selected
}

func (b Boolean) lit(g *Gadget) bool {
	if b.Toggle {
		return g.Selected != g.pressed
	}
	return g.Selected || g.pressed
}

func (b Boolean) draw(c look.Canvas, g *Gadget) gfx.Pen {
	picture := g.Image
	if b.Highlight == HighlightImage && b.lit(g) && g.SelectImage != nil {
		picture = g.SelectImage
	}
	if picture != nil {
		c.Clip(g.Box).Blit(g.Box.Min, picture)
	}
	return c.Pens.Text
}

// highlight is called after the label is drawn, so that the label is complemented too.
func (b Boolean) highlight(c look.Canvas, g *Gadget) {
	switch {
	case !b.lit(g):
	case b.Highlight == HighlightComplement:
		c.Complement(g.Box)
	case b.Highlight == HighlightBox:
		c.ComplementOutline(g.Box, c.Stroke(), 1)
	}
}

func (b Boolean) press(g *Gadget) { g.trackClick(func() { b.step(g, 1) }) }

func (b Boolean) step(g *Gadget, _ int) {
	if b.Toggle {
		g.Selected = !g.Selected
	}
}
