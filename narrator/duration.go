package narrator

// Klatt's rules: each factor that applies stretches the part of a phoneme's
// inherent duration that lies above its least.
const (
	finalRhyme      = 1.4  // the vowel and coda before a pause
	innerVowel      = 0.59 // any other vowel
	groupEnd        = 1.15 // the vowel before a closing bracket
	earlySyllable   = 0.88 // a vowel before its word's last syllable
	longWord        = 0.77 // a vowel in a word of several syllables
	weakVowel       = 0.66 // without stress
	weakConsonant   = 1.03
	weakLeast       = 0.68 // shortens the least duration too, without stress
	emphasis        = 1.3  // stress of 7 or more
	innerConsonant  = 0.77
	codaConsonant   = 1.09
	codaLeast       = 1.1  // the least duration of a consonant in a coda
	voicedCodaLeast = 0.84 // the same, for a voiced obstruent
	inCluster       = 0.84 // for each consonant beside a consonant
	clusterLeast    = 0.9
	beforeNothing   = 1.4 // a vowel by what ends its syllable
	beforeVoicedRub = 1.71
	beforeVoiced    = 1.36
	beforeSonorant  = 1.05
	beforeVoiceless = 0.53
	innerCodaEffect = 0.64 // how much of that is left within a phrase
)

// How much of a stop's lag is left, and what it adds to the next sound.
const (
	weakLag    = 0.54 // before a vowel without stress
	codaLag    = 0.27
	lagAfterS  = 0.14
	lagStretch = 0.54
)

// Pauses in ms.
const sentencePause, commaPause, dashPause = 420, 220, 110

// time gives each phone its duration.
func (f *phrase) time(tempo float64) {
	for i := range f.phones {
		p := &f.phones[i]
		p.delay = f.lag(i - 1)
		if p.manner == pause {
			p.duration = pauseAfter(f.mark)
		} else {
			p.duration = f.duration(i) + mul(p.delay, lagStretch)
		}
		p.duration = mul(p.duration, tempo)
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
	least, stretch := p.least, 1.0
	if p.manner == vowel {
		stretch = f.vowelStretch(i)
	} else {
		switch {
		case p.coda:
			stretch *= codaConsonant
			if p.voiced && p.obstruent() {
				least = mul(least, voicedCodaLeast)
			} else {
				least = mul(least, codaLeast)
			}
		case !p.wordStart:
			stretch *= innerConsonant
		}
		if p.coda && p.phraseFinal {
			stretch *= finalRhyme
		}
		if p.stress == 0 {
			stretch *= weakConsonant
		}
		for _, other := range [...]*phone{f.at(i - 1), f.at(i + 1)} {
			if other.manner > vowel {
				stretch *= inCluster
				least = mul(least, clusterLeast)
			}
		}
	}
	if p.stress == 0 && !p.phraseFinal {
		least = mul(least, weakLeast)
	}
	return least + mul(p.inherent-p.least, stretch)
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
		return beforeVoicedRub
	}
	return beforeVoiced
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
	case f.at(i-1).sound == ss && !p.wordStart:
		return mul(p.lag, lagAfterS)
	case p.stress == 0:
		return mul(p.lag, weakLag)
	}
	return p.lag
}
