package narrator

import (
	"math"

	"github.com/lorraine/lorraine/narrator/internal/speaker"
)

// The tract changes its shape once a frame, about every 2 ms.
const tractFrame = 48

type frame [tractFrame]float64

// trimBand is how much wider than its formant a trim is, in Hz.
const trimBand = 350.0

// A tract makes the clear voice, as Klatt's synthesizer does. Voicing and
// aspiration go through a cascade of resonators, and frication through
// resonators in parallel.
type tract struct {
	*speaker.Cascade
	glottis   glottis
	nasalPole resonator
	nasalZero antiresonator
	cascade   [8]resonator
	trims     []trim
	hiss      hiss
}

// A trim changes the level of one formant, which a cascade alone cannot do.
type trim struct {
	formant     int
	gain        float64 // the gain minus 1, since the band is added to the signal
	differencer differencer
	band        resonator
}

func newTract(v Voice, sp *speaker.Speaker) *tract {
	t := &tract{Cascade: &sp.Cascade, hiss: newHiss(v, &sp.Hiss)}
	for i, level := range v.FormantLevel {
		if level != 0 {
			t.trims = append(t.trims, trim{formant: i, gain: biasGain(level) - 1})
		}
	}
	t.nasalPole.tune(t.NasalPole, t.NasalBand)
	for i, freq := range t.Freq {
		t.cascade[3+i].tune(freq*v.upperScale(), t.Band[i])
	}
	return t
}

func (t *tract) frameLength(float64) int { return tractFrame }

func (t *tract) render(out []int8, pitch float64, s shape, e *excitation) {
	var source, turbulence frame
	t.glottis.render(&source, &turbulence, pitch, e, t.Cascade)
	if e.breath > 0 {
		s.tone[0] += t.OpenBand * e.breath / (e.breath + e.voicing)
	}
	t.resonate(&source, &s)
	if e.frication != (spectrum{}) {
		t.hiss.filter(turbulence[:], s.freq, &e.frication)
		gain := t.hiss.Gain / t.Gain
		for i, y := range turbulence {
			source[i] += mul(y, gain)
		}
	}
	for i, x := range source {
		out[i] = quantize(mul(x, t.Gain))
	}
}

// resonate runs x through the cascade.
func (t *tract) resonate(x *frame, s *shape) {
	c := &t.cascade
	if *x == (frame{}) && t.clearIfQuiet() {
		return
	}
	t.nasalZero.tune(t.NasalPole+s.zero, t.NasalBand)
	for i, freq := range s.freq {
		c[i].tune(freq, s.tone[i])
	}
	for i, y := range x {
		y = c[3].step(c[4].step(c[5].step(c[6].step(c[7].step(y)))))
		y = t.nasalZero.step(t.nasalPole.step(y)) // in the other order, moving the zero makes a thump
		x[i] = c[0].step(c[1].step(c[2].step(y)))
	}
	for n := range t.trims {
		trim := &t.trims[n]
		trim.band.tunePeak(s.freq[trim.formant], trimBand+s.tone[trim.formant])
		for i, y := range x {
			x[i] += mul(trim.gain, trim.band.step(trim.differencer.step(y)))
		}
	}
}

// clearIfQuiet zeroes the cascade's state if its ringing is too faint to hear, and
// reports whether it did.
func (t *tract) clearIfQuiet() bool {
	const faint = 1e-6
	if last := &t.cascade[0]; math.Abs(last.y1) > faint || math.Abs(last.y2) > faint {
		return false
	}
	for i := range t.cascade {
		t.cascade[i].y1, t.cascade[i].y2 = 0, 0
	}
	t.nasalPole.y1, t.nasalPole.y2, t.nasalZero.x1, t.nasalZero.x2 = 0, 0, 0, 0
	return true
}

// quantize rounds x to 8 bits, and soft-clips the rare peak that would not fit.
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
