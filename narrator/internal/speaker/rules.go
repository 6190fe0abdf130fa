package speaker

// Timing holds the factors of Klatt's rules. Each that applies stretches the
// part of a sound's inherent duration that lies above its least.
type Timing struct {
	Rate float64 // words a minute at which the durations hold as they are

	FinalRhyme    float64 // the vowel and coda before a pause
	InnerVowel    float64 // any other vowel
	GroupEnd      float64 // the vowel before a closing bracket
	EarlySyllable float64 // a vowel before its word's last syllable
	LongWord      float64 // a vowel in a word of several syllables
	WeakVowel     float64 // without stress
	Emphasis      float64 // with a stress of 7 or more

	WeakConsonant  float64
	InnerConsonant float64 // in an onset, but not first in its word
	CodaConsonant  float64
	InCluster      float64 // for each consonant beside it

	// A vowel, by what comes next in its word.
	BeforeNothing         float64
	BeforeVoicedFricative float64
	BeforeVoicedStop      float64
	BeforeSonorant        float64
	BeforeVoiceless       float64
	InnerCodaEffect       float64 // the share of those effects that applies before the phrase's last syllable

	// Factors for the least duration.
	WeakLeast       float64 // without stress
	OpeningLeast    float64 // a vowel that opens a phrase
	CodaLeast       float64
	VoicedCodaLeast float64 // a voiced obstruent
	ClusterLeast    float64 // for each consonant beside a consonant

	// How much of a stop's lag is left, and what it adds to the next sound.
	WeakLag    float64 // before a vowel without stress
	CodaLag    float64
	LagAfterS  float64
	LagStretch float64

	SentencePause, CommaPause, DashPause float64
}

// Tune shapes the pitch of a phrase, in multiples of the voice's pitch.
type Tune struct {
	BaselineStart, BaselineEnd float64

	AccentStep    float64 // the height of an accent for each unit of stress
	AccentGrowth  float64 // the share that each further accent in the phrase adds to that
	LateAccent    float64 // what is left of it by the end of a phrase
	CrowdedAccent float64 // straight after another accent
	GroupedAccent float64 // after the first accent within brackets
	AccentOnset   float64 // how much of its height an accent has when its vowel starts
	AccentTrail   float64 // how much each following syllable keeps

	StatementEnd, QuestionEnd, CommaEnd, DashEnd float64

	FallSyllables int     // the most that a statement's fall is spread over
	FallStart     float64 // the least pitch from which it falls
	Plunge        float64 // how much of it comes early in a vowel without an accent, from 0 to 1

	Follow float64 // ms in which the larynx follows the tune
}

// Motion shapes the transitions between sounds.
type Motion struct {
	EvenJaw, EvenTongue float64 // ms of transition on each side, between sounds of one manner

	VelumLead   float64 // ms for which a nasal is heard in the sound before
	VelumLag    float64 // and in the sound after
	Nasality    float64 // how much of it is heard where they meet
	Damping     float64 // how much of a consonant's bandwidths and levels is left where it meets another sound
	Reduction   float64 // how far a vowel without stress moves toward AX
	Darkening   float64 // how far a vowel's glide gives way to a dark L
	Rhotacizing float64 // and to an R in its coda

	// The way into a consonant, against the way out of it.
	ClosingYield  float64
	ClosingF1     float64 // the yield of F1
	ClosingJaw    float64
	ClosingTongue float64
}

// Effort says how a sound's place changes its levels, and how quickly.
type Effort struct {
	// Changes of level, in dB.
	WeakVoicing    float64 // a syllable without stress
	WeakFrication  float64 // the same
	CodaVoicing    float64 // a consonant that closes its syllable
	CodaFrication  float64 // a fricative that closes its syllable
	CodaBurst      float64 // a stop that closes its syllable
	HiddenBurst    float64 // a stop released into another closure
	Devoicing      float64 // a voiced obstruent beside silence or a voiceless sound
	ClusterVoicing float64 // or beside another voiced obstruent
	FinalBreath    float64 // a stop released into silence
	Declination    float64 // from the start of a phrase to its end
	FinalWeakening float64 // at the end of the last syllable

	// Time constants.
	VoicingAttack   float64
	VoicingDecay    float64
	VoicingCut      float64 // its decay into a voiceless sound
	BreathTime      float64
	TiltTime        float64
	FricativeAttack float64
	AffricateAttack float64
	FricationDecay  float64

	LightBurst float64 // how much of a stop's burst is left in a coda or after S
}
