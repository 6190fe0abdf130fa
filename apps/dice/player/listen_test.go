package player

import (
	"math"
	"math/cmplx"

	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/paula"
)

// An ear finds notes in a recording. It knows nothing of the player.
type ear []float64

// Fundamentals are low, so an ear takes the mean of every few frames.
const (
	earStep = 8
	earRate = paula.FrameRate / earStep
)

func newEar(frames []paula.Frame, left, right float64) ear {
	e := make(ear, len(frames)/earStep)
	for i, f := range frames[:len(e)*earStep] {
		e[i/earStep] += (left*float64(f.Left) + right*float64(f.Right)) / earStep
	}
	return e
}

// phasor returns the amplitude and phase of a frequency, through a Hann window
// between two times in seconds.
func (e ear) phasor(hz, from, to float64) complex128 {
	first, length := int(math.Round(from*earRate)), int((to-from)*earRate)
	turn, windowTurn := cmplx.Rect(1, -2*math.Pi*hz/earRate), cmplx.Rect(1, 2*math.Pi/float64(length))
	at, window := cmplx.Rect(1, -2*math.Pi*hz*float64(first)/earRate), complex(1, 0)
	var sum complex128
	for i := first; i < first+length; i++ {
		if i >= 0 && i < len(e) {
			sum += at * complex(e[i]*(1-real(window)), 0)
		}
		at, window = at*turn, window*windowTurn
	}
	return sum * complex(2/float64(length), 0)
}

// tone returns the strength of what sounds near a pitch, and how many cents off
// it is, by how its phase drifts.
func (e ear) tone(p waltz.Pitch, from, to float64) (level, off float64) {
	hz := hertz(p)
	lag := min((to-from)/8, 4/hz)
	lag = math.Round(lag*earRate) / earRate
	early, late := e.phasor(hz, from, to-lag), e.phasor(hz, from+lag, to)
	return cmplx.Abs(early), cents(hz+cmplx.Phase(late/early)/(2*math.Pi*lag), p)
}

// attack returns when, within reach of a time, the sound brightens most.
func (e ear) attack(near, reach float64) (when float64) {
	const window = earRate / 60 // a whole cycle of the lowest note
	brightness := func(i int) float64 {
		if i < 2 || i >= len(e) {
			return 0
		}
		bend := e[i] - 2*e[i-1] + e[i-2]
		return bend * bend
	}
	first, last := int((near-reach)*earRate), int((near+reach)*earRate)
	rise, most := 0.0, math.Inf(-1) // the window after i, less the one before
	for j := range window {
		rise += brightness(first+j) - brightness(first-1-j)
	}
	for i := first; i <= last; i++ {
		if rise > most {
			when, most = float64(i)/earRate, rise
		}
		rise += brightness(i+window) - 2*brightness(i) + brightness(i-window)
	}
	return when
}

// A hearing is what the ears make of one note.
type hearing struct {
	level float64
	cents float64 // how sharp it is
	late  float64 // seconds
}

// audible is under half the level of the softest note.
const audible = 0.012

func (h hearing) found() bool {
	return h.level > audible && math.Abs(h.cents) < 5 && math.Abs(h.late) < 0.006
}

// ears are on the left and on the right, as the hands are.
type ears [2]ear

func (s *studio) ears() ears { return ears{newEar(s.frames, 1, 0), newEar(s.frames, 0, 1)} }

// hear listens for a note of the bar that is so many from the start, on the side
// of its hand. A chord's third note spills over to the other side.
func (s *studio) hear(both ears, bars int, bar waltz.Bar, n waltz.Note) (h hearing) {
	above := 0
	for _, other := range bar.Notes {
		if other.Hand == n.Hand && other.Onset == n.Onset && other.Pitch > n.Pitch+1 {
			above++
		}
	}
	e := both[n.Hand]
	if above >= 2 {
		e = both[1-n.Hand]
	}
	from, to := s.frameAt(bars, n.Onset)/paula.FrameRate, s.frameAt(bars, n.Onset+n.Length)/paula.FrameRate
	h.level, h.cents = e.tone(n.Pitch, from, min(to, from+0.4))
	h.late = e.attack(from, min(0.1, (to-from)/2)) - from
	return h
}
