package intuition

import (
	"image"
	"slices"
)

// Float lays the screen over those behind it, as a genlock would: it moves to
// the middle of the display, and only the given parts of it show. It still
// takes all the clicks. With no screen behind, it shows whole as any other.
func (s *Screen) Float(parts ...image.Rectangle) {
	s.floating, s.in.stale = slices.Clone(parts), true
	if s.floats() {
		s.dragTo((s.in.standard.Display().Y - s.Bounds().Dy()*s.mode.dot().Y) / 2)
	}
}

func (s *Screen) floats() bool {
	return len(s.floating) > 0 && slices.Index(s.in.screens, s) < len(s.in.screens)-1
}

// paintFloating adds a floating screen's colours to the picture, and paints its
// parts over what is there.
func (p *Picture) paintFloating(b band) {
	s, first, dot := b.screen, p.addPalette(b.screen), b.screen.mode.dot()
	for _, part := range s.floating {
		part = part.Intersect(s.Bounds())
		top, bottom := max(b.origin+part.Min.Y*dot.Y, b.top), min(b.origin+part.Max.Y*dot.Y, b.bottom)
		for y := top / p.Dot.Y; y < min(bottom/p.Dot.Y, p.Size.Y); y++ {
			row, pens := p.Pix[y*p.Size.X:], s.bitmap.Row((y*p.Dot.Y-b.origin)/dot.Y)
			for x := part.Min.X * dot.X / p.Dot.X; x < part.Max.X*dot.X/p.Dot.X; x++ {
				row[x] = first + pens[x*p.Dot.X/dot.X]
			}
		}
	}
}
