package staff

import (
	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/intuition/gfx"
)

// A group is the chords under one beam, or one chord that has none.
type group []chord

// beamTogether joins every run of eighths and sixteenths, as is usual in 3/8.
func beamTogether(chords []chord) (groups []group) {
	for i, c := range chords {
		if i > 0 && chords[i-1].end() == c.onset() && max(chords[i-1].length(), c.length()) < waltz.Quarter {
			last := &groups[len(groups)-1]
			*last = (*last)[:len(*last)+1]
		} else {
			groups = append(groups, chords[i:i+1])
		}
	}
	return groups
}

// stemsGoUp reports whether the group's note that is farthest from the middle line lies below it.
func (s *stave) stemsGoUp(g group) bool {
	above, below := 0, 0
	for _, c := range g {
		above, below = max(above, s.position(c[len(c)-1])), max(below, -s.position(c[0]))
	}
	return below > above
}

// A stem is measured in rows from the middle line towards its tip, so that one
// set of rules serves for stems up and stems down.
type stem struct {
	x          int
	root, near int // the heads farthest from the tip and nearest to it
}

func (s *stave) stemOf(c chord, up bool) stem {
	low, high := s.position(c[0])*s.step, s.position(c[len(c)-1])*s.step
	if up {
		return stem{s.column(c.onset()) + s.headWidth - s.stroke, low + s.stemInset, high}
	}
	return stem{s.column(c.onset()), s.stemInset - high, -low}
}

func (s *stave) drawStems(g group, up bool) {
	// fill paints the rows between two distances from the middle line, both included.
	fill := func(x, width, from, to int, pen gfx.Pen) {
		y := s.row + from
		if up {
			y = s.row - to
		}
		s.rp.Fill(gfx.Box(x, y, width, to-from+1), pen)
	}
	stems := make([]stem, len(g))
	for i, c := range g {
		stems[i] = s.stemOf(c, up)
	}
	tip := s.tipLine(g, stems)
	for i := 1; i < len(stems); i++ {
		for x, end := stems[i-1].x, stems[i].x+s.stroke; x < end; {
			edge, width := tip(x), 1 // of this level piece of the beam
			for x+width < end && tip(x+width) == edge {
				width++
			}
			fill(x, width, edge-s.beam+1, edge, s.pens.Ink)
			if g[i-1].length() == waltz.Sixteenth && g[i].length() == waltz.Sixteenth {
				second := edge - s.beamDistance
				fill(x, width, second-s.beam+1, second, s.pens.Ink)
				if s.beamDistance-s.beam <= s.line { // a line of the stave would close the gap
					fill(x, width, second+1, edge-s.beam, s.pens.Paper)
				}
			}
			x += width
		}
	}
	for _, st := range stems {
		fill(st.x, s.stroke, st.root, tip(st.x), s.pens.Ink)
	}
	if x := stems[0].x; len(g) == 1 && g[0].length() == waltz.Eighth {
		if up {
			s.flagUp.draw(s.rp, x, s.row-tip(x), s.pens.Ink)
		} else {
			s.flagDown.draw(s.rp, x, s.row+tip(x), s.pens.Ink)
		}
	}
}

// tipLine returns where the stems end, for any x. A beam leans gently with the
// outer notes, but lies flat if one between them reaches further.
func (s *stave) tipLine(g group, stems []stem) func(x int) int {
	first, last := stems[0], stems[len(stems)-1]
	if len(g) == 1 {
		return func(int) int { return max(0, first.near+s.stem) }
	}
	rise := max(-s.beamRise, min((last.near-first.near)/2, s.beamRise))
	for _, st := range stems {
		if st.near > max(first.near, last.near) {
			rise = 0
		}
	}
	run := last.x + s.stroke - first.x
	lean := func(x int) int { return (rise*(x-first.x)*2 + run*(2*s.beamRise+1)) / (2 * run) } // rounds, and stays positive
	base := -s.height
	for i, st := range stems {
		length := s.beamedStem
		if g[i].length() == waltz.Sixteenth {
			length += s.step
		}
		base = max(base, max(0, st.near+length)-lean(st.x))
	}
	return func(x int) int { return base + lean(x) }
}
