package narrator

// Klatt's rules: each factor that applies stretches the part of a phoneme's
// inherent duration that lies above its least.
const (
	finalRhyme    = 1.34 // the vowel and coda before a pause
	innerVowel    = 0.63 // any other vowel
	groupEnd      = 1.15 // the vowel before a closing bracket
	earlySyllable = 0.83 // a vowel before its word's last syllable
	longWord      = 0.77 // a vowel in a word of several syllables
	weakVowel     = 0.78 // without stress
	emphasis      = 1.3  // with a stress of 7 or more

	weakConsonant  = 0.89
	innerConsonant = 0.62 // in an onset, but not first in its word
	codaConsonant  = 0.83
	inCluster      = 0.87 // for each consonant beside it

	// A vowel, by what comes next in its word.
	beforeNothing         = 1.4
	beforeVoicedFricative = 1.4
	beforeVoicedStop      = 1.46
	beforeSonorant        = 0.98
	beforeVoiceless       = 0.49
	innerCodaEffect       = 0.51 // how much of that is left within a phrase
)

// Factors for the least duration.
const (
	weakLeast       = 0.76 // without stress
	openingLeast    = 1.18 // a vowel that opens a phrase
	codaLeast       = 0.91
	voicedCodaLeast = 0.81 // a voiced obstruent
	clusterLeast    = 0.9  // for each consonant beside a consonant
)

// How much of a stop's lag is left, and what it adds to the next sound.
const (
	weakLag    = 0.54 // before a vowel without stress
	codaLag    = 0.43
	lagAfterS  = 0.15
	lagStretch = 0.45
)

// Pauses in ms.
const (
	sentencePause = 420
	commaPause    = 220
	dashPause     = 120
	leastPause    = 80 // at any rate, so that the sound has time to die away
)

// time gives each phone its duration.
func (f *phrase) time(tempo float64) {
	for i := range f.phones {
		p := &f.phones[i]
		p.delay = f.lag(i - 1)
		if p.manner == pause {
			p.duration = max(mul(pauseAfter(f.mark), tempo), leastPause)
		} else {
			p.duration = mul(f.duration(i)+mul(p.delay, lagStretch), tempo)
		}
		p.delay = min(mul(p.delay, briskness(tempo)), mul(p.duration, 0.7))
	}
}

// briskness returns the factor for quick movements such as bursts and
// transitions, which slow speech stretches much less than it does the holds.
func briskness(tempo float64) float64 { return min(tempo, mix(1, tempo, 0.25)) }

func pauseAfter(mark byte) float64 {
	switch mark {
	case ',':
		return commaPause
	case '-':
		return dashPause
	}
	return sentencePause
}

func (f *phrase) duration(i int) float64 {
	p := f.at(i)
	var least, stretch float64
	switch {
	case p.manner != vowel:
		least, stretch = f.consonantFactors(i)
	case i == 0:
		least, stretch = openingLeast, f.vowelStretch(i)
	default:
		least, stretch = 1, f.vowelStretch(i)
	}
	if p.stress == 0 && !p.phraseFinal {
		least *= weakLeast
	}
	return mul(p.least, least) + mul(p.inherent-p.least, stretch)
}

func (f *phrase) consonantFactors(i int) (least, stretch float64) {
	p := f.at(i)
	least, stretch = 1, 1
	switch {
	case p.coda && p.voiced && p.obstruent():
		least, stretch = voicedCodaLeast, codaConsonant
	case p.coda:
		least, stretch = codaLeast, codaConsonant
	case !p.wordStart:
		stretch = innerConsonant
	}
	if p.coda && p.phraseFinal {
		stretch *= finalRhyme
	}
	if p.stress == 0 {
		stretch *= weakConsonant
	}
	for _, other := range [...]*phone{f.at(i - 1), f.at(i + 1)} {
		if other.manner > vowel {
			least, stretch = least*clusterLeast, stretch*inCluster
		}
	}
	return least, stretch
}

func (f *phrase) vowelStretch(i int) float64 {
	p := f.at(i)
	stretch := finalRhyme * f.codaEffect(i)
	if !p.phraseFinal {
		stretch = innerVowel * mix(1, f.codaEffect(i), innerCodaEffect)
		if p.grouped && p.wordFinal && !f.nextWord(i).grouped {
			stretch *= groupEnd
		}
	}
	if !p.wordFinal {
		stretch *= earlySyllable
	}
	if p.polysyllabic {
		stretch *= longWord
	}
	switch {
	case p.stress == 0:
		stretch *= weakVowel
	case p.stress >= 7:
		stretch *= emphasis
	}
	return stretch
}

// codaEffect returns how the rest of its word stretches the vowel at i. It is
// a main cue to the voicing of a final consonant.
func (f *phrase) codaEffect(i int) float64 {
	next := f.at(i + 1)
	if after := f.at(i + 2); next.coda && next.sonorant() && after.coda && !after.voiced {
		next = after // "sent" and "help" are clipped like "set"
	}
	switch {
	case next.wordStart || next.manner <= vowel:
		return beforeNothing
	case next.sonorant() || next.sound == dx:
		return beforeSonorant
	case !next.voiced:
		return beforeVoiceless
	case next.manner == fricative:
		return beforeVoicedFricative
	}
	return beforeVoicedStop
}

// nextWord returns the first phone of the word after the one that holds i.
func (f *phrase) nextWord(i int) *phone {
	for i++; i < len(f.phones) && !f.phones[i].wordStart; {
		i++
	}
	return f.at(i)
}

// lag returns the time for which phone i keeps the next from being voiced.
func (f *phrase) lag(i int) float64 {
	p, next := f.at(i), f.at(i+1)
	switch {
	case !next.sonorant() && next.manner != pause:
		return 0
	case p.manner != stop || next.manner == pause:
		return p.lag
	case p.coda:
		return mul(p.lag, codaLag)
	case f.afterS(i):
		return mul(p.lag, lagAfterS)
	case p.stress == 0:
		return mul(p.lag, weakLag)
	}
	return p.lag
}

// afterS reports whether phone i follows an S in its word, as in "spin", where
// a stop is not aspirated.
func (f *phrase) afterS(i int) bool { return f.at(i-1).sound == ss && !f.at(i).wordStart }
