package romsfree

import (
	"math"
	"slices"
)

// The fortepiano must have the same bytes on every processor. So each product
// that meets a sum is rounded by a conversion, which forbids fusing the two, and
// the sine and the exponential are series worked out here.

// A mode is one way in which a string or a board vibrates: a dying sine wave.
type mode struct {
	hz    float64
	level float64
	decay float64 // nepers a second
	phase float64 // radians
}

// A resonator produces a mode by the recurrence y₀ = a·y₁ − b·y₂.
type resonator struct {
	a, b, y1, y2 float64
	until        int // the sample from which it is too faint to matter
}

func (m mode) resonator() resonator {
	const faint = 1e-4 // a tenth of the last bit, or less
	step := float64(2 * math.Pi * m.hz / FortepianoRate)
	keep := expNearZero(-m.decay / FortepianoRate)
	_, halvings := math.Frexp(m.level / faint)
	return resonator{
		a:     2 * keep * sine(step+math.Pi/2),
		b:     keep * keep,
		y1:    m.level * keep * sine(m.phase+step),
		y2:    m.level * sine(m.phase),
		until: int(float64(halvings) * math.Ln2 * FortepianoRate / m.decay),
	}
}

// ring returns the sum of the modes over length samples.
func ring(modes []mode, length int) []float64 {
	const block = 512
	ringing := make([]resonator, len(modes))
	for i, m := range modes {
		ringing[i] = m.resonator()
	}
	sound := make([]float64, length)
	for t := range sound {
		if t%block == 0 {
			ringing = slices.DeleteFunc(ringing, func(r resonator) bool { return r.until <= t })
		}
		sum := 0.0
		for i := range ringing {
			r := &ringing[i]
			y := float64(r.a*r.y1) - float64(r.b*r.y2)
			r.y1, r.y2 = y, r.y1
			sum += y
		}
		sound[t] = sum
	}
	return sound
}

func sine(x float64) float64 {
	x = math.Remainder(x, 2*math.Pi)
	sum := 1.0
	for n := 28.0; n > 0; n -= 2 {
		sum = 1 - float64(sum*square(x)/(n*(n+1)))
	}
	return float64(sum * x)
}

func expNearZero(x float64) float64 { return 1 + x + float64(square(x)/2) }

func square(x float64) float64 { return float64(x * x) }
