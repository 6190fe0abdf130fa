package intuition

import (
	"image"
	"slices"

	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/look"
)

// A screen's bitmap is never drawn on directly. Each change marks the pixels that
// it affects as damaged, and when a picture is wanted those are painted afresh,
// from the back to the front.

func (s *Screen) damageRect(r image.Rectangle) { s.damage = s.damage.Union(r.Intersect(s.Bounds())) }
func (s *Screen) damageAll()                   { s.damage = s.Bounds() }
func (s *Screen) damageBar()                   { s.damageRect(s.bar()) }

func (w *Window) damage(r image.Rectangle) { w.screen.damageRect(r.Add(w.box.Min).Intersect(w.box)) }
func (w *Window) damageAll()               { w.screen.damageRect(w.box) }

func (s *Screen) canvas(b *gfx.Bitmap) look.Canvas {
	return look.Canvas{RastPort: b.RastPort(s.in.look.Style().Font), Pens: s.Pens(), Lores: s.lores()}
}

// within returns a canvas for the inside of r, with (0, 0) at r's corner.
func within(c look.Canvas, r image.Rectangle) look.Canvas {
	c.RastPort = c.Clip(r).Offset(r.Min)
	return c
}

// redraw repaints the damaged part of the screen's bitmap, and reports whether
// there was any.
func (s *Screen) redraw() bool {
	for _, w := range s.windows {
		w.gatherDamage()
	}
	if s.damage.Empty() {
		return false
	}
	c := s.canvas(s.bitmap)
	c.RastPort = c.Clip(s.damage)
	s.damage = image.Rectangle{}

	backdrops := 0
	for backdrops < len(s.windows) && s.windows[backdrops].has(Backdrop) {
		backdrops++
	}
	c.Fill(s.Bounds(), c.Pens.Background)
	drawWindows(c, s.windows[:backdrops])
	if !s.noBar && c.Bounds().Overlaps(s.bar()) {
		s.in.look.Bar(c, s.Bounds().Dx(), s.barTitle())
		s.drawParts(c, nil, s.parts())
	}
	drawWindows(c, s.windows[backdrops:])
	if g := s.in.grab; g != nil && g.screen == s {
		if !g.outline.Empty() {
			c.ComplementOutline(g.outline, c.Stroke(), 1)
		}
		if g.draw != nil {
			g.draw(c)
		}
	}
	if m := s.in.menus; m != nil && m.window.screen == s {
		m.draw(c)
	}
	return true
}

// gatherDamage finds what the program has drawn, and which gadgets it has changed.
func (w *Window) gatherDamage() {
	w.damage(w.bitmap.TakeDamage())
	for _, g := range w.gadgets {
		g.damageIfChanged()
	}
	for _, r := range w.requesters {
		w.damage(r.bitmap.TakeDamage().Add(r.box.Min))
		for _, g := range r.gadgets {
			g.damageIfChanged()
		}
	}
}

func drawWindows(c look.Canvas, windows []*Window) {
	for _, w := range windows {
		if c.Bounds().Overlaps(w.box) {
			w.draw(within(c, w.box))
		}
	}
}

func (w *Window) draw(c look.Canvas) {
	c.Blit(image.Point{}, w.bitmap)
	if !w.has(Borderless) && !c.Bounds().In(gfx.Inset(w.Inner(), 1, 1)) {
		p := w.parts()
		w.in.look.Frame(c, look.Frame{
			Size: w.box.Size(), Inner: w.Inner(), Bar: p[look.Drag], Title: w.title, Active: w.Active(),
		})
		w.screen.drawParts(c, w, p)
	}
	for _, g := range slices.Backward(w.gadgets) {
		g.draw(c)
	}
	for _, r := range w.requesters {
		r.draw(c)
	}
}

// drawParts draws the system gadgets of a window, or of the screen's bar if w is nil.
func (s *Screen) drawParts(c look.Canvas, w *Window, p parts) {
	held := s.in.grab
	for part := range look.Drag {
		if p[part].Empty() {
			continue
		}
		s.in.look.Part(c, part, p[part], look.PartState{
			Active:  w != nil && w.Active(),
			OnBar:   w == nil,
			Pressed: held != nil && held.lit && held.part == part && held.window == w && held.screen == s,
		})
	}
}
