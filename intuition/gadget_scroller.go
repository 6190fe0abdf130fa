package intuition

import (
	"image"

	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/look"
)

const (
	arrowDelay  = 15 // fields before a held arrow repeats
	arrowPeriod = 3
)

// A Scroller is a knob and two arrows for something that does not all show. The
// Gadget's Value is the first of its Total things that shows, and Visible is
// how many do. The knob, the arrows and the wheel each send MouseMove.
//
// With InBorder it needs no Box: it fills the right border of a window that has
// a SizeGadget, or the bottom border of one that has SizeBottom too. Elsewhere
// it is usually 18 wide, or 10 high.
type Scroller struct {
	labelLeft
	Horizontal bool
	Step       int // of an arrow; 0 means 1
}

// ScrollTo sets a Scroller's Value, as near to top as leaves its view full.
func (g *Gadget) ScrollTo(top int) { g.Value = clamp(top, g.Total-g.Visible) }

// scrollBy scrolls for the user, and sends MouseMove if the Value changed.
func (g *Gadget) scrollBy(n int) {
	before := g.Value
	g.ScrollTo(before + n)
	if g.Value != before {
		g.send(MouseMove)
	}
}

func (k Scroller) step() int { return max(k.Step, 1) }

func (Scroller) positions(g *Gadget) int { return max(g.Total-g.Visible, 0) + 1 }

func (k Scroller) pot(g *Gadget) int { return PotOf(g.Value, k.positions(g)) }

func (k Scroller) layOut(g *Gadget) (look.Scroller, track) {
	s := look.Scrollers(g.window.Look()).PlaceScroller(look.Scroller{
		Box: g.Box, Horizontal: k.Horizontal, InBorder: g.InBorder, Active: g.window.Active(),
	})
	t := trackIn(s.Track, !k.Horizontal, BodyOf(g.Visible, g.Total))
	s.Knob = t.knob(k.pot(g))
	return s, t
}

func (k Scroller) draw(c look.Canvas, g *Gadget) gfx.Pen {
	s, _ := k.layOut(g)
	if g.pressed {
		s.Held = g.heldArrow
		if s.Held.Empty() {
			s.Held = s.Knob
		}
	}
	look.Scrollers(g.window.Look()).Scroller(c, s)
	return c.Pens.Text
}

func (k Scroller) press(g *Gadget) {
	s, t := k.layOut(g)
	for i, arrow := range s.Arrows {
		if g.mouse().In(arrow) {
			k.holdArrow(g, arrow, (2*i-1)*k.step())
			return
		}
	}
	g.heldArrow = image.Rectangle{}
	page := max(g.Visible-k.step(), 1) // successive pages overlap by one step
	t.press(g, k.pot(g),
		func(by int) int { return clamp(g.Value+by*page, g.Total-g.Visible) },
		func(pot int) int { return LevelOf(pot, k.positions(g)) })
}

// holdArrow scrolls once, and then again and again while the pointer stays on the arrow.
func (Scroller) holdArrow(g *Gadget, arrow image.Rectangle, by int) {
	in := g.window.in
	g.heldArrow = arrow
	g.hold(func() { g.pressed = g.mouse().In(arrow) }, func() { g.send(GadgetUp) })
	g.scrollBy(by)
	from := in.field + arrowDelay
	in.grab.tick = func() {
		if g.pressed && in.field >= from && (in.field-from)%arrowPeriod == 0 {
			g.scrollBy(by)
		}
	}
}

// placeScrollers fits the border's scrollers between the title bar and the size gadget.
func (w *Window) placeScrollers() {
	size := w.box.Size()
	corner := w.Look().Place(look.Size, size, w.screen.lores()).Min
	for _, g := range w.gadgets {
		switch k, ok := g.Kind.(Scroller); {
		case !ok || !g.InBorder:
		case k.Horizontal:
			g.Box = image.Rect(0, corner.Y, corner.X, size.Y)
		default:
			g.Box = image.Rect(corner.X, w.Look().Style().BarHeight, size.X, corner.Y)
		}
	}
}
