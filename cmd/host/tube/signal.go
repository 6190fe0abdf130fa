package tube

import (
	"bytes"
	"encoding/binary"
	"image"
	"slices"

	"github.com/lorraine/lorraine/intuition"
)

// margin is how much border the signal has on each side. Taps stay at least rim from
// its edge, so that they have neighbours to take a glow from. The picture's glow does
// not reach that far, so the outermost tap stands for all the border beyond.
const (
	rim    = glowReach + 2
	margin = 2 * rim
)

// A signal is the last picture in the host's colours, inside a margin of border.
type signal struct {
	pix      []Pixel
	size     image.Point
	incoming []Pixel // the line that is being received

	// The last picture, if it had only pens. Comparing those is quicker than converting them.
	pens    []uint8
	colours [256]Pixel
}

func (s *signal) line(y int) []Pixel { return s.pix[y*s.size.X:][:s.size.X] }

// receive takes a picture, and appends the parts of the signal that it changes.
func (s *signal) receive(p *intuition.Picture, changes []image.Rectangle) []image.Rectangle {
	var colours [256]Pixel
	penColors, borderColor := p.PenColors()
	for pen, c := range penColors[:len(p.Palette)] {
		colours[pen] = pixelOf(c)
	}
	if size, border := p.Size.Add(image.Pt(2*margin, 2*margin)), pixelOf(borderColor); size != s.size || border != s.pix[0] {
		s.size, s.pix, s.incoming = size, sized(s.pix, size.X*size.Y), sized(s.incoming, size.X)
		for x := range s.incoming {
			s.incoming[x] = border
		}
		for y := range size.Y {
			copy(s.line(y), s.incoming)
		}
		s.pens, changes = s.pens[:0], append(changes, image.Rectangle{Max: size})
	}
	known := len(s.pens) > 0 && len(p.RGB) == 0 && colours == s.colours
	for y := range p.Size.Y {
		if at := y * p.Size.X; known && beginsWith(s.pens[at:][:p.Size.X], p.Pix[at:]) {
			continue
		}
		line := s.line(y + margin)[margin:][:p.Size.X]
		incoming := s.incoming[:len(line)]
		if len(p.RGB) > 0 {
			for x, c := range p.RGB[y*p.Size.X:][:len(incoming)] {
				incoming[x] = pixelOf(c)
			}
		} else {
			for x, pen := range p.Pix[y*p.Size.X:][:len(incoming)] {
				incoming[x] = colours[pen]
			}
		}
		from, to := diffSpan(line, incoming)
		copy(line[from:to], incoming[from:to])
		if from < to {
			changes = appendChange(changes, image.Rect(from, y, to, y+1).Add(image.Pt(margin, margin)))
		}
	}
	s.pens, s.colours = s.pens[:0], colours
	if len(p.RGB) == 0 {
		s.pens = append(s.pens, p.Pix...)
	}
	return changes
}

// beginsWith reports whether b begins with a. In WebAssembly, bytes.Equal takes a byte at a time.
func beginsWith(a, b []uint8) bool {
	for ; len(a) >= 8; a, b = a[8:], b[8:] {
		if binary.LittleEndian.Uint64(a) != binary.LittleEndian.Uint64(b) {
			return false
		}
	}
	return bytes.HasPrefix(b, a)
}

// diffSpan returns the span outside which two lines are alike.
func diffSpan(a, b []Pixel) (from, to int) {
	b = b[:len(a)]
	for from < len(a) && a[from] == b[from] {
		from++
	}
	for to = len(a); to > from && a[to-1] == b[to-1]; {
		to--
	}
	return from, to
}

// appendChange appends a change, or adds it to the last if that is just above it.
func appendChange(changes []image.Rectangle, r image.Rectangle) []image.Rectangle {
	const near = 2*glowDown + 4 // lines; closer changes would be painted twice
	if last := len(changes) - 1; last >= 0 && r.Min.Y-changes[last].Max.Y < near {
		changes[last] = changes[last].Union(r)
		return changes
	}
	return append(changes, r)
}

// sized returns a slice of n elements, in the memory of s if that will do.
func sized[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }
