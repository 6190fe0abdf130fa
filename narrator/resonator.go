package narrator

import "math"

// A resonator is a pair of poles: y[n] = a x[n] + b y[n-1] + c y[n-2].
type resonator struct {
	a, b, c float64
	y1, y2  float64
}

// tune sets the frequency and bandwidth in Hz, with a gain of 1 at 0 Hz as a
// cascade needs.
func (r *resonator) tune(freq, band float64) {
	// The radius is exp(-x), for which this ratio is close enough.
	x := mul(band, math.Pi/SampleRate)
	radius := (2 - x) / (2 + x)
	r.b = mul(radius+radius, cosine(mul(freq, 2*math.Pi/SampleRate)))
	r.c = -mul(radius, radius)
	r.a = 1 - r.b - r.c
}

// tunePeak is like tune, for an input that has been through a [differencer]. The
// two together are a band-pass filter with a gain of 1 at its peak.
func (r *resonator) tunePeak(freq, band float64) {
	r.tune(freq, band)
	r.a = mul(1+r.c, 0.5)
}

func (r *resonator) step(x float64) float64 {
	y := float64(r.a*x) + float64(r.c*r.y2) + float64(r.b*r.y1)
	r.y1, r.y2 = y, r.y1
	return y
}

// An antiresonator is a pair of zeros, which undoes a resonator tuned alike.
type antiresonator struct {
	a, b, c float64
	x1, x2  float64
}

func (z *antiresonator) tune(freq, band float64) {
	var r resonator
	r.tune(freq, band)
	z.a, z.b, z.c = 1/r.a, -r.b/r.a, -r.c/r.a
}

func (z *antiresonator) step(x float64) float64 {
	y := float64(z.a*x) + float64(z.b*z.x1) + float64(z.c*z.x2)
	z.x1, z.x2 = x, z.x1
	return y
}

// A differencer has a zero at each end of the spectrum: y[n] = x[n] - x[n-2].
type differencer struct{ x1, x2 float64 }

func (s *differencer) step(x float64) float64 {
	y := x - s.x2
	s.x1, s.x2 = x, s.x1
	return y
}
