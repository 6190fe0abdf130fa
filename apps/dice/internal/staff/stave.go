package staff

import (
	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/intuition/gfx"
)

const (
	ledgerOverhang  = 4  // twelfths of a space
	accidentalWidth = 14 // likewise
	outerLine       = 4  // steps from the middle line
)

// A stave is one hand's part of a bar.
type stave struct {
	*size
	bar    placedBar
	rp     gfx.RastPort
	pens   Pens
	hand   waltz.Hand
	row    int         // of the middle line
	middle waltz.Pitch // the note on it
}

// A chord is the notes on one stem, lowest first. Often there is only one.
type chord []waltz.Note

func (c chord) onset() waltz.Pulses  { return c[0].Onset }
func (c chord) length() waltz.Pulses { return c[0].Length }
func (c chord) end() waltz.Pulses    { return c.onset() + c.length() }

// column returns the left edge of the heads at a time in the bar.
func (s *stave) column(at waltz.Pulses) int { return s.bar.columns[at/waltz.Sixteenth] }

// position returns how many steps a note lies above the middle line.
func (s *stave) position(n waltz.Note) int { return n.Pitch.Step() - s.middle.Step() }

func (s *stave) rowOf(position int) int { return s.row - position*s.step }

// draw engraves all but the heads.
func (s *stave) draw() {
	var end waltz.Pulses
	for _, g := range beamTogether(s.chords()) {
		s.drawRests(end, g[0].onset())
		up := s.stemsGoUp(g)
		s.drawStems(g, up)
		for _, c := range g {
			s.drawSigns(c, up)
			end = c.end()
		}
	}
	s.drawRests(end, waltz.BarLength)
}

func (s *stave) chords() []chord {
	all := make([]chord, 0, len(s.bar.columns))
	for i, n := range s.bar.Notes { // the notes of a chord are adjacent
		switch last := len(all) - 1; {
		case n.Hand != s.hand:
		case last >= 0 && all[last].onset() == n.Onset:
			all[last] = all[last][:len(all[last])+1]
		default:
			all = append(all, s.bar.Notes[i:i+1])
		}
	}
	return all
}

func (s *stave) drawRests(from, to waltz.Pulses) {
	for at := from; at < to; at += waltz.Eighth {
		s.eighthRest.draw(s.rp, s.column(at), s.row, s.pens.Ink)
	}
}

// headColumn returns the left edge of a chord's head. Of two notes a step apart,
// the lower stands left of the stem.
func (s *stave) headColumn(c chord, i int, up bool) int {
	x, position := s.column(c.onset()), s.position(c[i])
	switch {
	case up && i > 0 && position-s.position(c[i-1]) == 1:
		return x + s.headWidth - s.stroke
	case !up && i+1 < len(c) && s.position(c[i+1])-position == 1:
		return x - s.headWidth + s.stroke
	}
	return x
}

func (s *stave) drawHeads(now waltz.Pulses) {
	for _, g := range beamTogether(s.chords()) {
		up := s.stemsGoUp(g)
		for _, c := range g {
			for i, n := range c {
				pen := s.pens.Ink
				if n.Onset <= now && now < n.Onset+n.Length {
					pen = s.pens.Sounding
				}
				s.head.draw(s.rp, s.headColumn(c, i, up), s.rowOf(s.position(n)), pen)
			}
		}
	}
}

func (s *stave) drawSigns(c chord, up bool) {
	x := s.column(c.onset())
	for i, n := range c {
		position, headX := s.position(n), s.headColumn(c, i, up)
		s.drawLedgerLines(headX, position)
		s.drawAccidental(min(x, headX), n)
		above := s.rowOf(max(outerLine, position) + 2)
		switch n.Ornament {
		case waltz.Trill:
			s.trill.draw(s.rp, x+s.headWidth/2, above, s.pens.Ink)
		case waltz.Turn:
			s.turn.draw(s.rp, x+s.headWidth/2, above, s.pens.Ink)
		}
	}
}

func (s *stave) drawLedgerLines(x, position int) {
	side := 1
	if position < 0 {
		side = -1
	}
	for line := outerLine + 2; line <= side*position; line += 2 {
		s.hLine(s.rp, x-s.scaleX(ledgerOverhang), x+s.headWidth+s.scaleX(ledgerOverhang), s.rowOf(side*line), s.pens.Lines)
	}
}

func (s *stave) drawAccidental(x int, n waltz.Note) {
	if !s.needsAccidental(n) {
		return
	}
	sign := s.natural
	if n.Pitch.Sharp() {
		sign = s.sharp
	}
	sign.draw(s.rp, x-s.scaleX(accidentalWidth), s.rowOf(s.position(n)), s.pens.Ink)
}

// needsAccidental follows the rule that a sharp holds to the end of the bar.
func (s *stave) needsAccidental(n waltz.Note) bool {
	sharpened := false
	for _, other := range s.bar.Notes {
		if other.Hand == n.Hand && other.Onset < n.Onset && other.Pitch.Step() == n.Pitch.Step() {
			sharpened = other.Pitch.Sharp()
		}
	}
	return n.Pitch.Sharp() != sharpened
}
