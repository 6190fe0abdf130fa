package narrator

// A sound is a phoneme or one of its allophones, and indexes the inventory.
type sound uint8

const (
	silence sound = iota

	iy
	ih
	eh
	ae
	aa
	ah
	ao
	uh
	er
	oh
	ax
	ix
	axr // ER without stress
	ey
	ay
	oy
	aw
	ow
	uw
	qx

	rr
	rx
	ll
	lx
	ww
	wh
	yy
	mm
	nn
	nx

	hh
	qq
	ff
	vv
	th
	dh
	ss
	zz
	sh
	zh
	kh // as in Bach
	ch
	jj

	pp
	bb
	tt
	dd
	tr // T and D before R
	dr
	kk // K and G beside a front vowel
	gg
	kw // K and G elsewhere
	gw
	dx

	soundCount
)

// A manner is a way of making a sound. Where two sounds meet, the one whose
// manner comes later here shapes the transition.
type manner uint8

const (
	pause   manner = iota
	glottal        // made at the larynx, with the mouth set for what follows
	vowel
	approximant
	nasal
	fricative
	affricate
	stop
)

// formants holds a figure for each of the three lowest formants.
type formants [3]float64

// A spectrum holds a level for each path of the parallel branch: F2, F3, three
// fixed higher resonances, and the bypass.
type spectrum [6]float64

// A phoneme describes a sound. Frequencies are in Hz, times in ms at
// tableRate, and levels in dB, with 60 for a plain vowel and 0 for off.
type phoneme struct {
	code   string // empty for an allophone that only the rules choose
	manner manner
	voiced bool
	mouth  Mouth

	inherent, least float64 // duration, before the rules and at their utmost

	freq formants // a vowel's first target, or a consonant's locus
	band formants // bandwidths

	glide        formants // a vowel's second target
	leave, reach float64  // when it glides, as shares of its duration

	murmur formants // a nasal's resonances while the mouth is shut
	zero   float64  // how far its antiresonance lies above the nasal pole

	// A consonant meets its neighbour the share yield of the way from its
	// locus to the neighbour's target. The transition then takes jaw (F1) or
	// tongue (F2, F3) in the neighbour, and inner in the consonant itself.
	yield              formants
	jaw, tongue, inner float64

	voicing   float64  // level
	tilt      float64  // dulls the voicing, from 0 toward 1
	breath    float64  // level of aspiration, in the sound or after its release
	frication spectrum // levels of the friction or burst
	burst     float64  // duration of a stop's or an affricate's release
	lag       float64  // time from its end to the start of voicing
}

func (p *phoneme) obstruent() bool { return p.manner >= fricative }
func (p *phoneme) plosive() bool   { return p.manner >= affricate }
func (p *phoneme) sonorant() bool  { return p.manner >= vowel && p.manner <= nasal }

// A phone is a sound at its place in a phrase. The parser sets the first group
// of fields, and each pass of the rules one of the others.
type phone struct {
	*phoneme
	sound     sound
	pos       int   // in the string
	stress    uint8 // of its syllable
	wordStart bool
	grouped   bool // within brackets

	syllableStart bool
	coda          bool // after its syllable's vowel
	wordFinal     bool // in the last syllable of its word
	phraseFinal   bool // in the last syllable of the phrase
	polysyllabic  bool

	duration float64 // ms
	delay    float64 // ms at its start for which the sound before holds voicing back

	pitch [2]float64 // at its start and end, as multiples of the baseline

	path path

	stages [2]stage
}

func (p *phone) become(s sound) { p.sound, p.phoneme = s, &inventory[s] }

// A phrase is what is said in one breath. Its last phone is a silence.
type phrase struct {
	phones []phone
	mark   byte // that closes it: one of ".?,-"
}

// at returns phone i, or the closing silence if there is none.
func (f *phrase) at(i int) *phone {
	if i < 0 || i >= len(f.phones) {
		i = len(f.phones) - 1
	}
	return &f.phones[i]
}
