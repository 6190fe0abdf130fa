package narrator

import "github.com/lorraine/lorraine/narrator/internal/speaker"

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

type (
	formants = speaker.Formants
	spectrum = speaker.Spectrum
)

// A phoneme is what the two voices have in common about a sound.
type phoneme struct {
	name   string // its code, and its key in a speaker's Sounds
	manner manner
	voiced bool
	mouth  Mouth
}

func (p *phoneme) obstruent() bool { return p.manner >= fricative }
func (p *phoneme) plosive() bool   { return p.manner >= affricate }
func (p *phoneme) sonorant() bool  { return p.manner >= vowel && p.manner <= nasal }

// A phone is a sound at its place in a phrase. The parser sets the first group
// of fields, and each pass of the rules one of the others.
type phone struct {
	*phoneme
	*speaker.Targets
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

	duration     float64 // ms
	voicingDelay float64 // ms at its start before voicing begins, set by the phone before

	pitch      [2]float64 // at its start and end, as multiples of the baseline
	pitchCurve float64    // how far the pitch curves ahead of a straight line between the two

	path path

	stages [2]stage
}

// A phrase is what is said in one breath. Its last phone is a silence.
type phrase struct {
	speaker *speaker.Speaker
	phones  []phone
	mark    byte // the closing punctuation: one of ".?,-"
}

// plan runs the rules over a phrase that has just been read.
func (f *phrase) plan(v Voice) {
	f.syllabify()
	f.chooseAllophones()
	f.setDurations(v.tempo())
	f.intone(v)
	f.articulate(v)
	f.excite(v)
}

// targets returns the speaker's numbers for s.
func (f *phrase) targets(s sound) *speaker.Targets { return f.speaker.Sounds[inventory[s].name] }

// assign makes p the sound s.
func (f *phrase) assign(p *phone, s sound) {
	p.sound, p.phoneme, p.Targets = s, &inventory[s], f.targets(s)
}

// at returns phone i, or the closing silence if there is none.
func (f *phrase) at(i int) *phone {
	if i < 0 || i >= len(f.phones) {
		i = len(f.phones) - 1
	}
	return &f.phones[i]
}
