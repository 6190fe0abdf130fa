package narrator

import (
	"math"

	"github.com/lorraine/lorraine/narrator/internal/speaker"
	"github.com/lorraine/lorraine/paula/exact"
)

const (
	buzzRate  = SampleRate / 2 // of the voiced sound, each of whose samples is held twice
	buzzFrame = 176            // samples for which nothing changes: about 8 ms
)

// Fixed-point scales, as powers of two.
const (
	sineBits     = 7
	heightBits   = 4
	envelopeBits = 15
)

// A buzz makes the Amiga voice. Each formant is a rough sine wave. All three
// start again at every pitch pulse and fade together until the next, so there
// is no filter to smooth an edge. Friction and breath are added at the full rate.
type buzz struct {
	sine   [256]int8
	gain   formants // from a formant's amplitude to its height
	breath formants // what aspiration adds to F2, F3 and the bypass

	phase      [3]uint32
	envelope   int32 // the level to which this pulse has decayed
	untilPulse int   // half-rate samples until the next pulse

	noise      noise
	hiss       hiss
	turbulence [buzzFrame]float64
}

func newBuzz(v Voice, sp *speaker.Speaker) *buzz {
	b := &buzz{hiss: newHiss(v, &sp.Hiss)}
	for i := range b.sine {
		pure := exact.Sin(2 * math.Pi * float64(i) / float64(len(b.sine)))
		b.sine[i] = clip(int32(math.Round(127 * lerp(pure, b.noise.next(), sp.Buzz.Grain))))
	}
	for i, level := range v.FormantLevel {
		b.gain[i] = sp.Buzz.Gain * biasGain(level) * (1 << heightBits)
		b.breath[i] = amplitude(sp.Buzz.Breath[i])
	}
	return b
}

// frameLength ends a frame early where the sound changes, so that even the
// shortest burst is heard.
func (b *buzz) frameLength(change float64) int {
	return min(2*int(change*(buzzRate/1000.0))+2, buzzFrame)
}

func (b *buzz) render(out []int8, pitch float64, s shape, e *excitation) {
	b.renderVoiced(out, pitch, &s, e.voicing)

	level := e.frication
	level[0] += mul(e.breath, b.breath[0])
	level[1] += mul(e.breath, b.breath[1])
	level[5] += mul(e.breath, b.breath[2])
	if max(level[0], level[1], level[2], level[3], level[4], level[5])*b.hiss.Gain < 0.25 {
		return // too faint to move a sample
	}
	x := b.turbulence[:len(out)]
	for i := range x {
		x[i] = b.noise.next()
	}
	b.hiss.filter(x, s.freq, &level)
	for i, y := range x {
		const offset = 1 << 20 // so that truncating rounds
		out[i] = clip(int32(out[i]) + int32(mul(y, b.hiss.Gain)+(offset+0.5)) - offset)
	}
}

// renderVoiced fills out with the voiced sound.
func (b *buzz) renderVoiced(out []int8, pitch float64, s *shape, voicing float64) {
	var height [3]int32
	var step [3]uint32
	for i, share := range (formants{1, s.tone[1], s.tone[2]}) {
		height[i] = int32(clamp(voicing*share*b.gain[i], 0, 512<<heightBits))
		step[i] = uint32(min(s.freq[i], 0.49*buzzRate) * (1 << 32 / float64(buzzRate)))
	}
	if max(height[0], height[1], height[2]) < 1<<heightBits/2 {
		clear(out)
		b.untilPulse = 0 // voicing starts on a pulse
		return
	}
	x := mul(max(s.tone[0], 0), math.Pi/buzzRate)
	decay := int32((2 - x) / (2 + x) * (1 << envelopeBits)) // close to exp(-x)

	for len(out) > 0 {
		if b.untilPulse == 0 {
			b.phase, b.envelope, b.untilPulse = [3]uint32{}, 1<<envelopeBits, int(buzzRate/pitch+0.5)
		}
		n := min(b.untilPulse, len(out)/2)
		b.renderPulse(out[:2*n], &height, &step, decay)
		out, b.untilPulse = out[2*n:], b.untilPulse-n
	}
}

// renderPulse fills out with the next part of a pulse.
func (b *buzz) renderPulse(out []int8, height *[3]int32, step *[3]uint32, decay int32) {
	const shift = heightBits + envelopeBits
	p1, p2, p3, envelope := b.phase[0], b.phase[1], b.phase[2], b.envelope
	for i := 1; i < len(out); i += 2 {
		p1, p2, p3 = p1+step[0], p2+step[1], p3+step[2]
		sum := int32(b.sine[p1>>24])*height[0] + int32(b.sine[p2>>24])*height[1] + int32(b.sine[p3>>24])*height[2]
		sample := clip((sum>>sineBits*envelope + 1<<shift/2) >> shift)
		out[i-1], out[i] = sample, sample
		envelope = envelope * decay >> envelopeBits
	}
	b.phase, b.envelope = [3]uint32{p1, p2, p3}, envelope
}

func clip(x int32) int8 { return int8(min(max(x, math.MinInt8), math.MaxInt8)) }
