package look

import (
	"image"

	"github.com/lorraine/lorraine/intuition/gfx"
)

// A ScrollerLook is a Look that has scrollers of its own. Others get those of 2.0.
type ScrollerLook interface {
	// PlaceScroller returns s with its arrows and its track laid out in its box.
	PlaceScroller(s Scroller) Scroller
	// Scroller draws one.
	Scroller(c Canvas, s Scroller)
}

// Scrollers returns what draws the scrollers of a look.
func Scrollers(l Look) ScrollerLook {
	if own, ok := l.(ScrollerLook); ok {
		return own
	}
	return v20{}
}

// A Scroller describes a knob in a track, with two arrows.
type Scroller struct {
	Box         image.Rectangle
	Horizontal  bool
	InBorder    bool
	Active      bool               // its window is the active one
	Arrows      [2]image.Rectangle // back, forward
	Track, Knob image.Rectangle
	Held        image.Rectangle // the arrow or the knob that is pressed
}

// span returns the part of the box between two offsets along its length. A
// negative offset counts from the far end, and to == 0 means the far end.
func (s Scroller) span(from, to int) image.Rectangle {
	r := s.Box
	start, end := &r.Min.Y, &r.Max.Y
	if s.Horizontal {
		start, end = &r.Min.X, &r.Max.X
	}
	length := *end - *start
	if from < 0 {
		from += length
	}
	if to <= 0 {
		to += length
	}
	*start, *end = *start+from, *start+to
	return r.Intersect(s.Box)
}

// arrowhead draws a chevron in the middle of an arrow's box.
func (s Scroller) arrowhead(c Canvas, arrow int, pen gfx.Pen) {
	box, back := s.Arrows[arrow], 1-2*arrow // from the tip to the tails
	tip := gfx.Centre(image.Pt(2, 1), box).Min
	if s.Horizontal {
		tip = tip.Sub(image.Pt(2*back, 1-box.Dy()%2))
		for i := range 3 {
			c.Fill(gfx.Box(tip.X+2*i*back, tip.Y-i, 2, 1), pen)
			c.Fill(gfx.Box(tip.X+2*i*back, tip.Y+i, 2, 1), pen)
		}
		return
	}
	tip.Y -= 2*back - 1 + arrow
	for i := range 4 {
		c.Fill(gfx.Box(tip.X-i, tip.Y+i*back, 2, 1), pen)
		c.Fill(gfx.Box(tip.X+i, tip.Y+i*back, 2, 1), pen)
	}
}

func (v20) PlaceScroller(s Scroller) Scroller {
	arrow, inset := 11, image.Pt(4, 2)
	if s.Horizontal {
		arrow = 16
	} else if s.InBorder {
		inset.Y = 1
	}
	s.Arrows = [2]image.Rectangle{s.span(-2*arrow, -arrow), s.span(-arrow, 0)}
	s.Track = gfx.Inset(s.span(0, -2*arrow), inset.X, inset.Y)
	return s
}

func (l v20) Scroller(c Canvas, s Scroller) {
	p := c.Pens
	fill, _ := borderPens(p, s.InBorder && s.Active)
	if s.InBorder {
		c.Fill(s.Track, fill)
		c.Stipple(s.Track, gfx.Checker, p.Shadow)
		c.Fill(s.Knob, fill)
		if s.Held == s.Knob {
			c.Fill(s.Knob, p.Shine)
		}
		c.Outline(s.Knob, 1, 1, p.Shadow)
		if s.Active {
			bevel(c, s.Knob, 1, false)
		}
	} else {
		l.Track(c, gfx.Inset(s.Track, -4, -2), s.Knob, false, s.Held == s.Knob)
	}
	for i, box := range s.Arrows {
		c.Fill(box, fill)
		bevel(c, box, 1, s.Held == box)
		s.arrowhead(c, i, p.Shadow)
	}
}

func (v13) PlaceScroller(s Scroller) Scroller {
	arrow, inset := 8, image.Pt(4, 1)
	if s.Horizontal {
		arrow, inset = 16, image.Pt(2, 2)
	}
	s.Arrows = [2]image.Rectangle{s.span(0, arrow), s.span(-arrow, 0)}
	s.Track = gfx.Inset(s.span(arrow, -arrow), inset.X, inset.Y)
	return s
}

func (v13) Scroller(c Canvas, s Scroller) {
	p := c.Pens
	c.Fill(s.Box, p.Block)
	c.Fill(gfx.Inset(s.Track, -2, -1), p.Detail)
	c.Fill(s.Knob, p.Block)
	for i, box := range s.Arrows {
		head, shaft := s, gfx.Centre(image.Pt(2, 6), box)
		head.Arrows[i] = box.Sub(image.Pt(0, 2-2*i))
		if s.Horizontal {
			head.Arrows[i], shaft = box.Sub(image.Pt(3-6*i, 0)), gfx.Centre(image.Pt(12, 1), box)
		}
		head.arrowhead(c, i, p.Detail)
		c.Fill(shaft, p.Detail)
	}
	c.Complement(s.Held)
}
