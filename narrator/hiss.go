package narrator

import "github.com/lorraine/lorraine/narrator/internal/speaker"

// A hiss shapes noise into friction, with five resonators and a bypass in parallel.
type hiss struct {
	*speaker.Hiss
	differencer differencer
	resonators  [5]resonator
}

func newHiss(v Voice, params *speaker.Hiss) hiss {
	h := hiss{Hiss: params}
	for i, freq := range h.Freq {
		h.resonators[2+i].tunePeak(freq*v.upperScale(), h.Band[2+i])
	}
	return h
}

// filter shapes the white noise in x. Neighbouring resonators have opposite
// signs, or they would cancel between their peaks.
func (h *hiss) filter(x []float64, freq formants, level *spectrum) {
	r := &h.resonators
	r[0].tunePeak(freq[1], h.Band[0])
	r[1].tunePeak(freq[2], h.Band[1])
	flat, bright := level[5]*h.Flat, level[5]*h.Bright
	for i, white := range x {
		n := h.differencer.step(white)
		x[i] = mul(level[0], r[0].step(n)) - mul(level[1], r[1].step(n)) +
			mul(level[2], r[2].step(n)) - mul(level[3], r[3].step(n)) +
			mul(level[4], r[4].step(n)) + mul(flat, white) + mul(bright, n)
	}
}
