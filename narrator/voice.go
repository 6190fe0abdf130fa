package narrator

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lorraine/lorraine/paula/exact"
)

// SampleRate is the rate in Hz for which the samples are made.
const SampleRate = 22200

// The ranges of a [Voice]'s main fields.
const (
	MinRate      = 40
	MaxRate      = 400
	MinPitch     = 65
	MaxPitch     = 320
	MinFrequency = 5000
	MaxFrequency = 28000
	MaxVolume    = 64
)

// The range of a level in dB. The lowest is silence.
const minLevel, maxLevel = -32, 31

// A Mode says how pitch follows the stress digits.
type Mode int

// The modes.
const (
	Natural Mode = iota // accents depend on their place and their neighbours
	Robotic             // a monotone
	Manual              // a digit has the same effect anywhere
)

// A Sex chooses the length of the vocal tract. It moves the formants, never
// the pitch or the rate.
type Sex int

// The sexes.
const (
	Male Sex = iota
	Female
)

// A Voice holds the parameters of a write request. Start from [DefaultVoice]:
// the zero value is not valid.
type Voice struct {
	Rate  int // words a minute, 40 to 400
	Pitch int // of the baseline in Hz, 65 to 320
	Mode  Mode
	Sex   Sex

	// These two set the audio channels and leave the samples as they are.
	Volume    int // 0 to 64
	Frequency int // of playback in Hz, 5000 to 28000; moves pitch, formants and rate together

	// The rest came with version 37 of the device.
	Enthusiasm    int    // F0enthusiasm: height of accents in 32nds, 0 to 255
	Perturbation  int    // F0perturb: slow random tremor of the pitch, 0 to 255
	FormantShift  [3]int // F1adj to F3adj: steps of 5%, -128 to 127
	FormantLevel  [3]int // A1adj to A3adj: dB, -32 (off) to 31
	Articulation  int    // articulate: length of transitions in percent, 0 to 255
	Centralize    int    // how far vowels move toward CentralVowel, 0 to 100 percent
	CentralVowel  string // centphon: IY IH EH AE AA AH AO OW UH ER UW, or empty for none
	VoicingBias   int    // AVbias: dB, -32 (off) to 31
	FricationBias int    // AFbias: dB, -32 (off) to 31

	Timbre Timbre // not in the original, which had one voice
}

// DefaultVoice returns the voice that the device has when it is opened.
func DefaultVoice() Voice {
	return Voice{Rate: 150, Pitch: 110, Volume: MaxVolume, Frequency: SampleRate, Enthusiasm: 32, Articulation: 100}
}

// Validate reports the first field that is out of range, as a [*RangeError],
// or an unknown central vowel, as [ErrCentralVowel].
func (v Voice) Validate() error {
	for _, f := range []RangeError{
		{"rate", v.Rate, MinRate, MaxRate, ErrRate},
		{"pitch", v.Pitch, MinPitch, MaxPitch, ErrPitch},
		{"mode", int(v.Mode), int(Natural), int(Manual), ErrMode},
		{"sex", int(v.Sex), int(Male), int(Female), ErrSex},
		{"volume", v.Volume, 0, MaxVolume, ErrVolume},
		{"sampling frequency", v.Frequency, MinFrequency, MaxFrequency, ErrFrequency},
		{"enthusiasm", v.Enthusiasm, 0, 255, ErrControl},
		{"perturbation", v.Perturbation, 0, 255, ErrControl},
		{"F1 shift", v.FormantShift[0], -128, 127, ErrControl},
		{"F2 shift", v.FormantShift[1], -128, 127, ErrControl},
		{"F3 shift", v.FormantShift[2], -128, 127, ErrControl},
		{"F1 level", v.FormantLevel[0], minLevel, maxLevel, ErrControl},
		{"F2 level", v.FormantLevel[1], minLevel, maxLevel, ErrControl},
		{"F3 level", v.FormantLevel[2], minLevel, maxLevel, ErrControl},
		{"articulation", v.Articulation, 0, 255, ErrControl},
		{"centralization", v.Centralize, 0, 100, ErrCentralize},
		{"voicing bias", v.VoicingBias, minLevel, maxLevel, ErrControl},
		{"frication bias", v.FricationBias, minLevel, maxLevel, ErrControl},
		{"timbre", int(v.Timbre), int(Amiga), int(Clear), ErrControl},
	} {
		if f.Value < f.Min || f.Value > f.Max {
			return new(f)
		}
	}
	if v.CentralVowel != "" && v.centralVowel() == silence {
		return fmt.Errorf("%w %q: use IY, IH, EH, AE, AA, AH, AO, OW, UH, ER or UW", ErrCentralVowel, v.CentralVowel)
	}
	return nil
}

// centralVowel returns the sound that CentralVowel names, or else silence.
func (v Voice) centralVowel() sound {
	choices := []sound{iy, ih, eh, ae, aa, ah, ao, ow, uh, er, uw}
	i := slices.IndexFunc(choices, func(s sound) bool { return strings.EqualFold(inventory[s].name, v.CentralVowel) })
	if i < 0 {
		return silence
	}
	return choices[i]
}

// tempo returns the factor by which the voice stretches time.
func (v Voice) tempo() float64 { return v.Timbre.speaker().Timing.Rate / float64(v.Rate) }

// formantScale returns the factors from the speaker's formants to this voice's.
func (v Voice) formantScale() formants {
	scale := formants{1, 1, 1}
	if v.Sex == Female {
		scale = formants{1.14, 1.17, 1.15}
	}
	for i, steps := range v.FormantShift {
		scale[i] *= exact.Pow(1.05, float64(steps))
	}
	return scale
}

// upperScale is formantScale for the fixed resonances above F3.
func (v Voice) upperScale() float64 {
	if v.Sex == Female {
		return 1.13
	}
	return 1
}
