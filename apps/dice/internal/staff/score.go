package staff

import (
	"image"
	"slices"
	"strconv"

	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/intuition/gfx"
)

// writtenPlaces are the bars as a score has them: the first part once, with
// both its endings, then the second part.
var writtenPlaces = []int{0, 1, 2, 3, 4, 5, 6, 7, 15, 16, 17, 18, 19, 20, 21, 22, 23}

// WrittenPlace returns the place at which a score shows what is played at a place.
func WrittenPlace(place int) int {
	if slices.Contains(writtenPlaces, place) {
		return place
	}
	return place - waltz.Bars/2
}

// A Score is a whole waltz, broken into systems of one width.
type Score struct {
	size    *size
	width   int
	systems [][]placedBar
}

// NewScore lays a waltz out for the screen.
func NewScore(w waltz.Waltz, width int) Score { return small().layOutScore(w, width) }

func (z *size) layOutScore(w waltz.Waltz, width int) Score {
	most := max(1, (width-z.scaleX(firstNote))/z.barWidth)
	total := len(writtenPlaces)
	count := (total + most - 1) / most
	first := func(system int) int { return (system*total + count/2) / count } // shares the bars evenly
	score := Score{size: z, width: width}
	for i := range count {
		var bars []placedBar
		for _, place := range writtenPlaces[first(i):first(i+1)] {
			bars = append(bars, placedBar{Bar: w.Bar(place)})
		}
		left := z.scaleX(signatureLeft - 6)
		if i == 0 {
			left += z.three.Width + z.scaleX(14)
		}
		z.justify(bars, left, width)
		score.systems = append(score.systems, bars)
	}
	return score
}

// justify spreads bars from left to right. Fixed widths are allotted first, and the
// spare room is shared among the notes by their lengths.
func (z *size) justify(bars []placedBar, left, right int) {
	var fixed, shares int
	place := func(spare, allShares int) {
		fixed, shares = 0, 0
		x := func() int { return left + fixed + spare*shares/allShares }
		for i := range bars {
			bar := &bars[i]
			bar.left = x()
			fixed += z.scaleX(12)
			for column := range bar.columns {
				before, width, share := z.spacing(*bar, waltz.Pulses(column)*waltz.Sixteenth)
				fixed += before
				bar.columns[column] = x()
				fixed, shares = fixed+width, shares+share
			}
			fixed += z.barLineWidth(bar.Bar)
			bar.right = x()
		}
	}
	place(0, 1) // a first pass, to total fixed and shares
	place(right-left-fixed, shares)
}

// spacing returns the columns that a sixteenth needs before its heads and for them,
// and its share of the spare room. A beat always gets room, since it may hold a rest.
func (z *size) spacing(bar placedBar, at waltz.Pulses) (before, width, share int) {
	width, share = z.scaleX(3), 1
	if at%waltz.Eighth == 0 {
		width, share = z.headWidth, 2
	}
	for _, s := range z.staves(bar) {
		for _, n := range bar.Notes {
			if n.Hand != s.hand || n.Onset != at {
				continue
			}
			width, share = z.headWidth+z.scaleX(3), 2
			if s.needsAccidental(n) {
				before = z.scaleX(accidentalWidth - 3)
			}
		}
	}
	return before, width, share
}

func (z *size) barLineWidth(bar waltz.Bar) int {
	switch {
	case isEnding(bar) && !bar.Repeat:
		return z.scaleX(18)
	case isEnding(bar) || bar.Number == waltz.Bars:
		return z.scaleX(10)
	}
	return z.scaleX(3)
}

// Height returns how many rows the score takes.
func (s Score) Height() int { return len(s.systems) * s.size.height }

// Boxes returns the box of each bar, by its written place. The boxes of other places are empty.
func (s Score) Boxes() (boxes [waltz.Places]image.Rectangle) {
	places := writtenPlaces
	for i, bars := range s.systems {
		for _, bar := range bars {
			boxes[places[0]] = s.size.boxOf(bar).Add(image.Pt(0, i*s.size.height))
			places = places[1:]
		}
	}
	return boxes
}

func (z *size) boxOf(bar placedBar) image.Rectangle {
	return image.Rect(bar.left, 0, bar.right, z.height)
}

// Draw engraves the score with its top left corner at the port's origin, and
// marks the notes that sound at a time in the bar at a place.
func (s Score) Draw(rp gfx.RastPort, place int, now waltz.Pulses, pens Pens) {
	z, places := s.size, writtenPlaces
	for i, bars := range s.systems {
		z.drawLines(rp, s.width, pens.Lines)
		z.drawOpening(rp, i == 0, pens.Ink)
		if i > 0 {
			z.label(rp, image.Pt(0, z.treble-z.scaleY(28)), strconv.Itoa(bars[0].Number), pens.Ink)
		}
		for _, bar := range bars {
			at := Silent
			if places[0] == WrittenPlace(place) {
				at = now
			}
			if gfx.Inset(z.boxOf(bar), -2*z.space, -z.space).Overlaps(rp.Bounds()) { // signs may overhang
				z.drawBar(rp, bar, at, pens)
			}
			places = places[1:]
		}
		rp = rp.Offset(image.Pt(0, z.height))
	}
}

// Mark updates which notes are shown as sounding, in a score that Draw has engraved
// for the same place.
func (s Score) Mark(rp gfx.RastPort, place int, now waltz.Pulses, pens Pens) {
	n := slices.Index(writtenPlaces, WrittenPlace(place))
	for _, bars := range s.systems {
		if n < len(bars) {
			s.size.markBar(rp, bars[n], now, pens)
			return
		}
		n, rp = n-len(bars), rp.Offset(image.Pt(0, s.size.height))
	}
}
