package narrator

import (
	"math"

	"github.com/lorraine/lorraine/paula/exact"
)

// The tract changes its shape once a frame, about every 2 ms.
const (
	frameLength = 48
	frameTime   = frameLength * 1000.0 / SampleRate
)

type frame [frameLength]float64

// Frequencies and bandwidths that no phoneme moves, in Hz.
const (
	nasalPole = 300.0
	nasalBand = 110.0
	trimBand  = 350.0 // how much wider than its formant a trim is
	openBand  = 200.0 // what an open glottis adds to the bandwidth of F1

	f4 = 3310.0 // the cascade's upper formants
	b4 = 145.0
	f5 = 4010.0
	b5 = 270.0
	f6 = 5230.0
	b6 = 990.0
	f7 = 6740.0
	b7 = 700.0
	f8 = 7980.0
	b8 = 1150.0

	hissB2 = 220.0 // the parallel branch
	hissB3 = 440.0
	hissF4 = 3640.0
	hissB4 = 760.0
	hissF5 = 4670.0
	hissB5 = 1210.0
	hissF6 = 6730.0
	hissB6 = 1510.0
)

// Gains from the two branches to 8-bit samples.
const (
	cascadeGain  = 99.0
	parallelGain = 66.0
	bypassGain   = 0.4
)

// A tract filters the sources of sound. Voicing and aspiration go through a
// cascade of resonators, and frication through resonators in parallel.
type tract struct {
	scale formants // from the inventory's formants to this voice's

	nose    resonator
	zero    antiresonator
	cascade [8]resonator
	trims   []trim

	slope    slope
	parallel [5]resonator
}

// A trim changes the level of one formant, which a cascade alone cannot do.
type trim struct {
	formant int
	gain    float64 // less 1
	slope   slope
	band    resonator
}

func newTract(v Voice) tract {
	t := tract{scale: formants{1, 1, 1}}
	upper := 1.0
	if v.Sex == Female {
		t.scale, upper = formants{1.14, 1.17, 1.15}, 1.13
	}
	for i := range t.scale {
		t.scale[i] *= exact.Pow(1.05, float64(v.FormantShift[i]))
		if level := v.FormantLevel[i]; level != 0 {
			t.trims = append(t.trims, trim{formant: i, gain: bias(level) - 1})
		}
	}
	t.nose.tune(nasalPole, nasalBand)
	for i, f := range [...][2]float64{{f4, b4}, {f5, b5}, {f6, b6}, {f7, b7}, {f8, b8}} {
		t.cascade[3+i].tune(f[0]*upper, f[1])
	}
	for i, f := range [...][2]float64{{hissF4, hissB4}, {hissF5, hissB5}, {hissF6, hissB6}} {
		t.parallel[2+i].tunePeak(f[0]*upper, f[1])
	}
	return t
}

// render filters one frame of the sources into out.
func (t *tract) render(out *[frameLength]int8, source, turbulence *frame, s *shape, e *excitation) {
	for i := range s.freq {
		s.freq[i] = clamp(s.freq[i]*t.scale[i], 100, 8000)
	}
	s.freq[2] = max(s.freq[2], s.freq[1]+150)
	if e.breath > 0 {
		s.band[0] += openBand * e.breath / (e.breath + e.voicing)
	}
	t.resonate(source, s)
	if e.frication != (spectrum{}) {
		t.fricate(source, turbulence, s, &e.frication)
	}
	for i, x := range source {
		out[i] = quantize(mul(x, cascadeGain))
	}
}

// resonate runs x through the cascade.
func (t *tract) resonate(x *frame, s *shape) {
	c := &t.cascade
	if *x == (frame{}) && t.settle() {
		return
	}
	t.zero.tune(nasalPole+s.zero, nasalBand)
	for i, freq := range s.freq {
		c[i].tune(freq, s.band[i])
	}
	for i, y := range x {
		y = c[3].step(c[4].step(c[5].step(c[6].step(c[7].step(y)))))
		y = t.zero.step(t.nose.step(y)) // the other way round, a moving zero thumps
		x[i] = c[0].step(c[1].step(c[2].step(y)))
	}
	for n := range t.trims {
		trim := &t.trims[n]
		trim.band.tunePeak(s.freq[trim.formant], trimBand+s.band[trim.formant])
		for i, y := range x {
			x[i] += mul(trim.gain, trim.band.step(trim.slope.step(y)))
		}
	}
}

// settle stills the cascade, and says so, once its ringing is too faint to hear.
func (t *tract) settle() bool {
	const faint = 1e-6
	if last := &t.cascade[0]; math.Abs(last.y1) > faint || math.Abs(last.y2) > faint {
		return false
	}
	for i := range t.cascade {
		t.cascade[i].y1, t.cascade[i].y2 = 0, 0
	}
	t.nose.y1, t.nose.y2, t.zero.x1, t.zero.x2 = 0, 0, 0, 0
	return true
}

// fricate adds the parallel branch to x. Neighbouring resonators have opposite
// signs, or they would cancel between their peaks.
func (t *tract) fricate(x, turbulence *frame, s *shape, level *spectrum) {
	p := &t.parallel
	p[0].tunePeak(s.freq[1], hissB2)
	p[1].tunePeak(s.freq[2], hissB3)
	bypass := level[5] * bypassGain
	for i, noise := range turbulence {
		n := t.slope.step(noise)
		y := mul(level[0], p[0].step(n)) - mul(level[1], p[1].step(n)) +
			mul(level[2], p[2].step(n)) - mul(level[3], p[3].step(n)) +
			mul(level[4], p[4].step(n)) + mul(bypass, noise)
		x[i] += mul(y, parallelGain/cascadeGain)
	}
}

// quantize rounds x to 8 bits, and squeezes the rare peak that would not fit.
func quantize(x float64) int8 {
	const knee, room = 100, 27
	switch {
	case x > knee:
		x = knee + room*(x-knee)/(x-knee+room)
	case x < -knee:
		x = -knee + room*(x+knee)/(room-x-knee)
	}
	return int8(int(x+128.5) - 128)
}
