package staff

import (
	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/intuition/gfx"
)

const (
	headWidth       = 14
	ledgerOverhang  = 4
	accidentalWidth = 13
	outerLine       = 4 // steps from the middle line
)

// A stave is the five lines of one hand.
type stave struct {
	rp     gfx.RastPort
	pens   Pens
	now    waltz.Pulses
	hand   waltz.Hand
	row    int         // of the middle line
	middle waltz.Pitch // the note on it

	sharpened map[int]bool // the positions at which a sharp holds, so far in the bar
}

// A chord is the notes on one stem, lowest first. Often there is only one.
type chord []waltz.Note

func (c chord) onset() waltz.Pulses  { return c[0].Onset }
func (c chord) length() waltz.Pulses { return c[0].Length }
func (c chord) end() waltz.Pulses    { return c.onset() + c.length() }

// column returns the left edge of the heads at a time in the bar.
func column(at waltz.Pulses) int { return firstNote + int(at/waltz.Sixteenth)*sixteenth }

// position returns how many steps a note lies above the middle line.
func (s *stave) position(n waltz.Note) int { return n.Pitch.Step() - s.middle.Step() }

func (s *stave) rowOf(position int) int { return s.row - position*step }

func (s *stave) draw(notes []waltz.Note) {
	for line := -outerLine; line <= outerLine; line += 2 {
		s.rp.Fill(gfx.Box(left, s.rowOf(line), Width-left, 1), s.pens.Ink)
	}
	three.draw(s.rp, left+46, s.rowOf(outerLine)+1, s.pens.Ink)
	eight.draw(s.rp, left+46, s.row+1, s.pens.Ink)

	s.sharpened = map[int]bool{}
	var end waltz.Pulses
	for _, g := range beamTogether(s.chords(notes)) {
		s.drawRests(end, g[0].onset())
		up := s.stemsGoUp(g)
		s.drawStems(g, up)
		for _, c := range g {
			s.drawChord(c, up)
			end = c.end()
		}
	}
	s.drawRests(end, waltz.BarLength)
}

func (s *stave) chords(notes []waltz.Note) (all []chord) {
	for _, n := range notes {
		switch last := len(all) - 1; {
		case n.Hand != s.hand:
		case last >= 0 && all[last].onset() == n.Onset:
			all[last] = append(all[last], n)
		default:
			all = append(all, chord{n})
		}
	}
	return all
}

func (s *stave) drawRests(from, to waltz.Pulses) {
	for at := from; at < to; at += waltz.Eighth {
		eighthRest.draw(s.rp, column(at), s.row, s.pens.Ink)
	}
}

func (s *stave) drawChord(c chord, up bool) {
	x := column(c.onset())
	for i, n := range c {
		position, headX := s.position(n), x
		// Of two notes a step apart, the lower stands left of the stem.
		if up && i > 0 && position-s.position(c[i-1]) == 1 {
			headX += headWidth - stroke
		} else if !up && i+1 < len(c) && s.position(c[i+1])-position == 1 {
			headX -= headWidth - stroke
		}
		s.drawLedgerLines(headX, position)
		s.drawAccidental(min(x, headX), n)
		pen := s.pens.Ink
		if n.Onset <= s.now && s.now < n.Onset+n.Length {
			pen = s.pens.Sounding
		}
		head.draw(s.rp, headX, s.rowOf(position), pen)

		above := s.rowOf(max(outerLine, position) + 2)
		switch n.Ornament {
		case waltz.Trill:
			trill.draw(s.rp, x+headWidth/2, above, s.pens.Ink)
		case waltz.Turn:
			turn.draw(s.rp, x+headWidth/2, above, s.pens.Ink)
		}
	}
}

func (s *stave) drawLedgerLines(x, position int) {
	side := 1
	if position < 0 {
		side = -1
	}
	for line := outerLine + 2; line <= side*position; line += 2 {
		s.rp.Fill(gfx.Box(x-ledgerOverhang, s.rowOf(side*line), headWidth+2*ledgerOverhang, 1), s.pens.Ink)
	}
}

// drawAccidental follows the rule that a sharp holds to the end of the bar.
func (s *stave) drawAccidental(x int, n waltz.Note) {
	position, sign := s.position(n), natural
	if n.Pitch.Sharp() == s.sharpened[position] {
		return
	}
	if s.sharpened[position] = n.Pitch.Sharp(); n.Pitch.Sharp() {
		sign = sharp
	}
	sign.draw(s.rp, x-accidentalWidth, s.rowOf(position), s.pens.Ink)
}
