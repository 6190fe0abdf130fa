package narrator

import (
	"math"

	"github.com/lorraine/lorraine/paula/exact"
)

// mul returns a rounded product. Every product that may be added to something
// goes through it, for otherwise some processors fuse the two operations and
// get other bits.
func mul(a, b float64) float64 { return float64(a * b) }

// lerp returns the point that lies the share t of the way from a to b.
func lerp(a, b, t float64) float64 { return a + mul(b-a, t) }

func clamp(x, lo, hi float64) float64 {
	switch {
	case x < lo:
		return lo
	case x > hi:
		return hi
	}
	return x
}

// cosine returns the cosine of x, from 0 to π, to five places. The resonators
// need one each frame, and exact.Cos would take a third of all the time.
func cosine(x float64) float64 {
	h := mul(x, x) * 0.25 // the series converges sooner for half the angle
	c := 1 - mul(h, 1.0/2-mul(h, 1.0/24-mul(h, 1.0/720-mul(h, 1.0/40320-mul(h, 1.0/3628800)))))
	return mul(c+c, c) - 1
}

// decibels returns the ratio of amplitudes that differ by db.
func decibels(db float64) float64 { return exact.Exp(mul(db, math.Ln10/20)) }

// amplitude converts a speaker's level to an amplitude, where 60 dB is a plain
// vowel and 0 is off.
func amplitude(level float64) float64 {
	if level <= 0 {
		return 0
	}
	return decibels(level - 60)
}

// biasGain converts a level of a [Voice] from dB to a gain. The lowest level is silence.
func biasGain(level int) float64 {
	if level == minLevel {
		return 0
	}
	return decibels(float64(level))
}

// A noise is a linear congruential generator of white noise.
type noise uint32

// next returns a number between -1 and 1.
func (n *noise) next() float64 {
	*n = *n*1664525 + 1013904223
	return mul(float64(int32(*n)), 1.0/(1<<31))
}
