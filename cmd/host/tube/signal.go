package tube

import (
	"bytes"
	"image"
	"slices"

	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
)

// margin is how much border the signal has on each side. At its rim no glow of
// the picture is left, so the rim stands for all the border beyond.
const margin = 2*glowAcross + 4

// A signal is the last picture in the host's colours, inside a margin of border.
type signal struct {
	pix  []Pixel
	size image.Point

	pens    []uint8 // of the picture, to tell what the next one changes
	palette gfx.Palette
	border  gfx.Color
}

func (s *signal) line(y int) []Pixel { return s.pix[y*s.size.X:][:s.size.X] }

// receive takes a picture, and appends the parts of the signal that it changes.
func (s *signal) receive(p *intuition.Picture, changes []image.Rectangle) []image.Rectangle {
	var colours [256]Pixel
	for pen, c := range p.Palette {
		colours[pen] = pixelOf(c)
	}
	size := p.Size.Add(image.Pt(2*margin, 2*margin))
	fresh := size != s.size || p.Border != s.border || !slices.Equal(p.Palette, s.palette)
	if fresh {
		s.size, s.border, s.palette = size, p.Border, append(s.palette[:0], p.Palette...)
		s.pix, s.pens = sized(s.pix, size.X*size.Y), sized(s.pens, len(p.Pix))
		border := pixelOf(p.Border)
		for i := range s.pix {
			s.pix[i] = border
		}
		changes = append(changes, image.Rectangle{Max: size})
	}
	for y := range p.Size.Y {
		old, pens := s.pens[y*p.Size.X:][:p.Size.X], p.Pix[y*p.Size.X:][:p.Size.X]
		if !fresh && bytes.Equal(old, pens) {
			continue
		}
		if !fresh {
			from, to := difference(old, pens)
			changes = join(changes, image.Rect(from, y, to, y+1).Add(image.Pt(margin, margin)))
		}
		copy(old, pens)
		line := s.line(y + margin)[margin:]
		for x, pen := range pens {
			line[x] = colours[pen]
		}
	}
	return changes
}

// difference returns the run outside which two unequal rows are the same.
func difference(a, b []uint8) (from, to int) {
	for a[from] == b[from] {
		from++
	}
	for to = len(a); a[to-1] == b[to-1]; {
		to--
	}
	return from, to
}

// join appends a change, or adds it to the last if that is just above it.
func join(changes []image.Rectangle, r image.Rectangle) []image.Rectangle {
	const near = 2*glowDown + 4 // lines; closer changes would be painted twice
	if last := len(changes) - 1; last >= 0 && r.Min.Y-changes[last].Max.Y < near {
		changes[last] = changes[last].Union(r)
		return changes
	}
	return append(changes, r)
}

// sized returns a slice of n elements, in the memory of s if that will do.
func sized[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }
