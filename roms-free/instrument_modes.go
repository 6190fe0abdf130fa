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
	radius := expNearZero(-m.decay / FortepianoRate)
	_, halvings := math.Frexp(m.level / faint)
	return resonator{
		a:     2 * radius * sine(step+math.Pi/2),
		b:     radius * radius,
		y1:    m.level * radius * sine(m.phase+step),
		y2:    m.level * sine(m.phase),
		until: int(float64(halvings) * math.Ln2 * FortepianoRate / m.decay),
	}
}

// sumModes returns the sum of the modes over length samples, a multiple of four. Each
// mode computes four samples at a time, while its state is in registers.
func sumModes(modes []mode, length int) []float64 {
	const block = 512
	ringing := make([]resonator, len(modes))
	for i, m := range modes {
		ringing[i] = m.resonator()
	}
	sound := make([]float64, length)
	for t := 0; t < length; t += 4 {
		if t%block == 0 {
			ringing = slices.DeleteFunc(ringing, func(r resonator) bool { return r.until <= t })
		}
		var s0, s1, s2, s3 float64
		for i := range ringing {
			r := &ringing[i]
			y0 := float64(r.a*r.y1) - float64(r.b*r.y2)
			y1 := float64(r.a*y0) - float64(r.b*r.y1)
			y2 := float64(r.a*y1) - float64(r.b*y0)
			y3 := float64(r.a*y2) - float64(r.b*y1)
			r.y1, r.y2 = y3, y2
			s0, s1, s2, s3 = s0+y0, s1+y1, s2+y2, s3+y3
		}
		sound[t], sound[t+1], sound[t+2], sound[t+3] = s0, s1, s2, s3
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
