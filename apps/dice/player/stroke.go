package player

import (
	"cmp"
	"slices"

	"github.com/lorraine/lorraine/apps/dice/waltz"
)

// A part is a note's role in the music. Lower values have priority for a channel.
type part int

const (
	melody part = iota
	bass
	inner
)

// A stroke is one key pressed and let go.
type stroke struct {
	pitch      waltz.Pitch
	hand       waltz.Hand
	part       part
	volume     int
	start, end ticks // as written
	release    ticks // when the damper falls
}

// interpret returns the strokes of a bar in the order in which they are to get
// channels: by time, then part, then highest first. Of the five notes of bar 8
// that leaves G4 last, which the melody and the bass both double.
func interpret(bar waltz.Bar, timeOf func(waltz.Pulses) ticks) []stroke {
	var strokes []stroke
	for _, written := range bar.Notes {
		part := partOf(written, bar.Notes)
		for _, n := range written.Strokes() {
			start, end := timeOf(n.Onset), timeOf(n.Onset+n.Length)
			strokes = append(strokes, stroke{
				pitch: n.Pitch, hand: n.Hand, part: part, volume: volumeOf(n, part),
				start: start, end: end, release: end - (end-start)/12,
			})
		}
	}
	slices.SortFunc(strokes, func(a, b stroke) int {
		return cmp.Or(cmp.Compare(a.start, b.start), cmp.Compare(a.part, b.part), cmp.Compare(b.pitch, a.pitch))
	})
	return strokes
}

// partOf finds the melody at the top of the right hand's chords, and the bass at
// the bottom of the left's.
func partOf(n waltz.Note, bar []waltz.Note) part {
	for _, other := range bar {
		outside := n.Hand == waltz.Right && other.Pitch > n.Pitch || n.Hand == waltz.Left && other.Pitch < n.Pitch
		if other.Hand == n.Hand && other.Onset == n.Onset && outside {
			return inner
		}
	}
	if n.Hand == waltz.Left {
		return bass
	}
	return melody
}

// volumeOf makes the melody stand out, and accents the first beat of the bar.
func volumeOf(n waltz.Note, p part) int {
	full := [...]int{melody: 64, bass: 54, inner: 40}[p]
	switch {
	case n.Onset == 0:
		return full
	case n.Onset%waltz.Eighth == 0:
		return full * 7 / 8
	case n.Length < waltz.Sixteenth: // within an ornament
		return full * 5 / 8
	default:
		return full * 3 / 4
	}
}
