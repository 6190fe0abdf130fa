package intuition

import (
	"image"
	"strconv"

	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/look"
)

// MaxPot is the pot of a knob at the right or the bottom, and the body of one
// that fills its container.
const MaxPot = 65535

// PotOf returns the pot for a level, counted from 0, out of so many.
func PotOf(level, levels int) int { return scale(MaxPot, clamp(level, levels-1), levels-1) }

// LevelOf returns the level nearest to a pot.
func LevelOf(pot, levels int) int {
	return int((int64(clamp(pot, MaxPot))*int64(max(levels-1, 0)) + MaxPot/2) / MaxPot)
}

// BodyOf returns the body of a knob that stands for shown things out of total.
func BodyOf(shown, total int) int {
	if shown >= total {
		return MaxPot
	}
	return scale(MaxPot, shown, total)
}

// scale returns n*part/whole, computed in 64 bits, or 0 if whole is not positive.
func scale(n, part, whole int) int {
	if whole <= 0 {
		return 0
	}
	return int(int64(n) * int64(part) / int64(whole))
}

func clamp(n, most int) int { return max(0, min(n, most)) }

// A Prop is a proportional gadget: a knob at the Gadget's Value, from 0 to
// MaxPot, with the share Body of its container. It sends MouseMove as the knob
// moves, and GadgetUp wherever it is released.
type Prop struct {
	labelLeft
	Vertical bool
}

func (p Prop) draw(c look.Canvas, g *Gadget) gfx.Pen {
	g.window.Look().Track(c, g.Box, p.track(g).knob(g.Value), false, g.pressed)
	return c.Pens.Text
}

func (p Prop) track(g *Gadget) track { return newTrack(g, p.Vertical, g.Body) }

func (p Prop) press(g *Gadget) {
	body := clamp(g.Body, MaxPot-1)
	page := min(int64(MaxPot)*int64(body)/int64(MaxPot-body), MaxPot)
	p.track(g).press(g, g.Value,
		func(by int) int { return clamp(g.Value+by*int(page), MaxPot) },
		func(pot int) int { return pot })
}

// A Slider chooses a whole number from Min to Max as the Gadget's Value, and
// sends what a Prop does.
type Slider struct {
	labelLeft
	Min, Max int
	Step     int  // of a click beside the knob and of the shortcut; 0 means 1
	Number   bool // show the value to the right
}

func (s Slider) levels() int { return s.Max - s.Min + 1 }

func (s Slider) track(g *Gadget) track { return newTrack(g, false, BodyOf(max(s.Step, 1), s.levels())) }

func (s Slider) pot(g *Gadget) int { return PotOf(g.Value-s.Min, s.levels()) }

func (s Slider) numberBox(g *Gadget) image.Rectangle {
	if !s.Number {
		return image.Rectangle{}
	}
	size := gfx.TextSize(strconv.Itoa(g.Value))
	return gfx.Centre(size, gfx.Box(g.Box.Max.X+gfx.CellSize, g.Box.Min.Y, size.X, g.Box.Dy()))
}

func (s Slider) draw(c look.Canvas, g *Gadget) gfx.Pen {
	g.window.Look().Track(c, g.Box, s.track(g).knob(s.pot(g)), true, g.pressed)
	if s.Number {
		c.Text(s.numberBox(g).Min, strconv.Itoa(g.Value), c.Pens.Text)
	}
	return c.Pens.Text
}

func (s Slider) stepped(g *Gadget, by int) int {
	return s.Min + clamp(g.Value+by*max(s.Step, 1)-s.Min, s.Max-s.Min)
}

func (s Slider) step(g *Gadget, by int) { g.Value = s.stepped(g, by) }

func (s Slider) press(g *Gadget) {
	s.track(g).press(g, s.pot(g),
		func(by int) int { return s.stepped(g, by) },
		func(pot int) int { return s.Min + LevelOf(pot, s.levels()) })
}

// A track is the area that a knob slides in.
type track struct {
	inner  image.Rectangle
	axis   image.Point // the unit vector along the track
	length int         // of the knob
	travel int
}

func newTrack(g *Gadget, vertical bool, body int) track {
	return trackIn(gfx.Inset(g.Box, 2*g.window.Canvas().Stroke(), 2), vertical, body)
}

func trackIn(inner image.Rectangle, vertical bool, body int) track {
	t, least := track{inner: inner, axis: image.Pt(1, 0)}, 6
	if vertical {
		t.axis, least = image.Pt(0, 1), 4
	}
	whole := t.along(t.inner.Size())
	t.length = min(max(scale(whole, clamp(body, MaxPot), MaxPot), least), whole)
	t.travel = whole - t.length
	return t
}

func (t track) along(p image.Point) int { return p.X*t.axis.X + p.Y*t.axis.Y }

func (t track) knob(pot int) image.Rectangle {
	knob := image.Rectangle{Min: t.inner.Min, Max: t.inner.Max.Sub(t.axis.Mul(t.travel))}
	return knob.Add(t.axis.Mul(scale(t.travel, clamp(pot, MaxPot), MaxPot)))
}

// press drags the knob, or pages towards a click beside it. The two functions
// give the gadget's new value for a page in a direction, and for a pot.
func (t track) press(g *Gadget, pot int, paged, dragged func(int) int) {
	set := func(value int) {
		if value != g.Value {
			g.Value = value
			g.send(MouseMove)
		}
	}
	release := func() { g.send(GadgetUp) }
	start := t.along(g.mouse())
	switch offset := start - t.along(t.knob(pot).Min); {
	case offset < 0:
		set(paged(-1))
		g.hold(nil, release)
	case offset >= t.length:
		set(paged(1))
		g.hold(nil, release)
	default:
		g.hold(func() {
			set(dragged(clamp(pot+scale(MaxPot, t.along(g.mouse())-start, t.travel), MaxPot)))
		}, release)
	}
}
