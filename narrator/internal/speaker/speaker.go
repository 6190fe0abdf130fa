// Package speaker holds every number in which the narrator's voices differ:
// [Amiga] in amiga.go and [Clear] in clear.go. Those two files may be edited by
// hand, and the program in ../fit rewrites them. Nothing else changes a Speaker.
//
// Frequencies are in Hz and times in ms. Levels are in dB, with 60 for a plain
// vowel and 0 for off.
package speaker

// A Speaker is all the numbers of one voice.
type Speaker struct {
	Timing Timing
	Tune   Tune
	Motion Motion
	Effort Effort

	Hiss    Hiss
	Buzz    Buzz    // Amiga only
	Cascade Cascade // Clear only

	Sounds map[string]*Targets // by the name of a phoneme or allophone; "_" is silence
}

// Formants holds a figure for each of three formants.
type Formants [3]float64

// A Spectrum holds a level for each path of a [Hiss]: F2, F3, the three fixed
// resonances, and the bypass.
type Spectrum [6]float64

// Targets describe one sound.
type Targets struct {
	Inherent, Least float64 // duration before the rules, and the least that they shorten it to

	Freq  Formants // a vowel's first target, or a consonant's locus
	Glide Formants // a vowel's second target

	Leave, Reach float64 // when it glides, as shares of its duration

	Band  Formants   // Clear: the bandwidths
	Ring  float64    // Amiga: the one bandwidth of all three formants
	Upper [4]float64 // Amiga: levels of F2 and F3 where F1 is 60, then the same at Glide

	Murmur Formants // a nasal's resonances while the mouth is shut
	Zero   float64  // Clear: how far its antiresonance lies above the nasal pole

	// A consonant meets its neighbour the share Yield of the way from its
	// locus to the neighbour's target. The transition then takes Jaw (F1) or
	// Tongue (F2, F3) in the neighbour, and Inner in the consonant itself.
	Yield              Formants
	Jaw, Tongue, Inner float64

	Voicing float64 // level
	Tilt    float64 // Clear: dulls the voicing, from 0 toward 1
	Lift    float64 // what a consonant adds to the pitch, as a share of the baseline

	Breath    float64  // level of aspiration, in the sound or after its release
	Frication Spectrum // levels of the friction or burst
	Burst     float64  // duration of a stop's or an affricate's release
	Lag       float64  // time from its end to the start of voicing
}

// A Hiss is the parallel resonators that shape friction.
type Hiss struct {
	Freq Formants   // of the three fixed ones
	Band [5]float64 // of F2, F3 and those three
	Gain float64    // to 8-bit samples

	Flat, Bright float64 // the bypass: gains of white noise, and of noise without bass or top
}

// A Buzz is the Amiga voice's three oscillators.
type Buzz struct {
	Gain   float64    // the height of F1 in a plain vowel, in 8-bit samples
	Grain  float64    // the share of the sine that is random error, which fills the gaps between formants
	Breath [3]float64 // levels at which aspiration sounds F2, F3 and the bypass
}

// A Cascade is the clear voice's glottis and chain of resonators.
type Cascade struct {
	OpenQuotient float64 // the share of each period for which the folds are apart
	Brightness   float64 // lifts the upper formants, in place of the poles that the cascade lacks
	BreathTilt   float64 // dulls the aspiration
	BreathGain   float64
	Ripple       float64 // what is left of noise while the folds are shut

	NasalPole, NasalBand float64
	OpenBand             float64 // what an open glottis adds to the bandwidth of F1

	Freq, Band [5]float64 // F4 to F8
	Gain       float64    // to 8-bit samples
}
