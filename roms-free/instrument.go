package romsfree

import (
	"math"
	"sync"
)

// FortepianoRate is the rate, in samples a second, at which each Sample of the
// fortepiano sounds at its own Pitch. It is chosen so that every semitone falls
// close to a whole period near the fastest, on both PAL and NTSC.
const FortepianoRate = 25750

// A Sample is one key of the fortepiano, struck and left to die away.
type Sample struct {
	Pitch float64 // of the fundamental, in Hz

	// Data returns two seconds of sound that start and end at zero. They are
	// made by the first call and shared by all, so they must not be changed.
	Data func() []int8
}

// Fortepiano returns a light, wooden-framed piano of Mozart's day, sampled at
// every minor third from C2 to D#6, lowest first.
func Fortepiano() []Sample { return append([]Sample(nil), fortepiano()...) }

var fortepiano = sync.OnceValue(func() []Sample {
	const (
		c2         = 65.40639132514966
		minorThird = 1.189207115002721
	)
	samples := make([]Sample, 18)
	next := c2
	for i := range samples {
		pitch := next
		samples[i] = Sample{pitch, sync.OnceValue(func() []int8 { return renderNote(pitch) })}
		next *= minorThird
	}
	return samples
})

func renderNote(pitch float64) []int8 {
	const (
		length = 2 * FortepianoRate
		attack = FortepianoRate / 400 // the hammer is on the string for 2.5 ms
		fade   = FortepianoRate / 2
	)
	sound := sumModes(append(stringModes(pitch), knockModes(pitch)...), length)
	peak := 0.0
	for i := range sound {
		sound[i] *= min(1, float64(i)/attack, float64(length-1-i)/fade)
		peak = max(peak, math.Abs(sound[i]))
	}
	data := make([]int8, length)
	for i, x := range sound {
		data[i] = int8(math.Round(x * math.MaxInt8 / peak))
	}
	return data
}

// stringModes returns the partials of the two strings of one key. At first they
// swing together and lose their energy quickly. Being a little out of tune they
// drift apart, and what is left lingers: so each partial is a pair of modes, the
// prompt sound and the aftersound.
func stringModes(pitch float64) []mode {
	const (
		partials    = 44
		highest     = 0.36 * FortepianoRate // leaves room below the images that Paula adds
		strikePoint = 1 / 8.6               // along the string; partials with a node there are weak
		flat, sharp = 0.9995, 1.0003        // 1.4 cents apart
		goldenAngle = 2.399963229728653
	)
	stiffness := 4e-5 + float64(pitch*7e-7) // short strings stretch their partials more
	hammer := 1500 + float64(pitch*1.25)    // Hz; the leather is thinner in the treble

	var modes []mode
	for n := 1.0; n <= partials; n++ {
		hz := n * pitch * math.Sqrt(1+float64(stiffness*(float64(n*n)-1)))
		if hz > highest {
			break
		}
		level := sine(math.Pi*strikePoint*n) / (n * math.Sqrt(math.Sqrt(n)))
		level /= 1 + square(hz/hammer)
		level /= math.Sqrt(1 + square(170/hz)) // a small soundboard radiates little bass
		decay := 2 + float64(hz/260) + square(hz/2400)
		// Scattered phases keep the peaks low, since 8 bits leave little headroom.
		phase := float64(goldenAngle * n * n)
		modes = append(modes,
			mode{hz: hz * flat, level: 0.7 * level, decay: decay, phase: phase},
			mode{hz: hz * sharp, level: 0.3 * level, decay: decay / 3.5, phase: phase})
	}
	return modes
}

// knockModes returns the thud of the blow in the soundboard and the case, which
// is much the same for every key but stands out more under the high ones.
func knockModes(pitch float64) []mode {
	level := 0.006 + float64(pitch*1.2e-5)
	var modes []mode
	for _, hz := range []float64{118, 205, 337, 561, 893, 1460} {
		modes = append(modes, mode{hz: hz, level: level, decay: 55 + float64(hz/12), phase: hz})
	}
	return modes
}
