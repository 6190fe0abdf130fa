package narrator

// leastPause is the shortest pause in ms at any rate, so that the sound has time
// to die away.
const leastPause = 80

// setDurations gives each phone its duration.
func (f *phrase) setDurations(tempo float64) {
	r := &f.speaker.Timing
	for i := range f.phones {
		p := &f.phones[i]
		p.voicingDelay = f.lag(i - 1)
		if p.manner == pause {
			p.duration = max(mul(f.pause(), tempo), leastPause)
		} else {
			p.duration = mul(f.duration(i)+mul(p.voicingDelay, r.LagStretch), tempo)
		}
		p.voicingDelay = min(mul(p.voicingDelay, movementTempo(tempo)), mul(p.duration, 0.7))
	}
}

// movementTempo returns the factor for quick movements such as bursts and
// transitions, which slow speech stretches much less than the steady parts.
func movementTempo(tempo float64) float64 { return min(tempo, lerp(1, tempo, 0.25)) }

// pause returns the length of the silence that the closing mark asks for.
func (f *phrase) pause() float64 {
	r := &f.speaker.Timing
	switch f.mark {
	case ',':
		return r.CommaPause
	case '-':
		return r.DashPause
	}
	return r.SentencePause
}

func (f *phrase) duration(i int) float64 {
	r := &f.speaker.Timing
	p := f.at(i)
	var least, stretch float64
	switch {
	case p.manner != vowel:
		least, stretch = f.consonantFactors(i)
	case i == 0:
		least, stretch = r.OpeningLeast, f.vowelStretch(i)
	default:
		least, stretch = 1, f.vowelStretch(i)
	}
	if p.stress == 0 && !p.phraseFinal {
		least *= r.WeakLeast
	}
	return mul(p.Least, least) + mul(p.Inherent-p.Least, stretch)
}

func (f *phrase) consonantFactors(i int) (least, stretch float64) {
	r := &f.speaker.Timing
	p := f.at(i)
	least, stretch = 1, 1
	switch {
	case p.coda && p.voiced && p.obstruent():
		least, stretch = r.VoicedCodaLeast, r.CodaConsonant
	case p.coda:
		least, stretch = r.CodaLeast, r.CodaConsonant
	case !p.wordStart:
		stretch = r.InnerConsonant
	}
	if p.coda && p.phraseFinal {
		stretch *= r.FinalRhyme
	}
	if p.stress == 0 {
		stretch *= r.WeakConsonant
	}
	for _, other := range [...]*phone{f.at(i - 1), f.at(i + 1)} {
		if other.manner > vowel {
			least, stretch = least*r.ClusterLeast, stretch*r.InCluster
		}
	}
	return least, stretch
}

func (f *phrase) vowelStretch(i int) float64 {
	r := &f.speaker.Timing
	p := f.at(i)
	stretch := r.FinalRhyme * f.codaEffect(i)
	if !p.phraseFinal {
		stretch = r.InnerVowel * lerp(1, f.codaEffect(i), r.InnerCodaEffect)
		if p.grouped && p.wordFinal && !f.nextWord(i).grouped {
			stretch *= r.GroupEnd
		}
	}
	if !p.wordFinal {
		stretch *= r.EarlySyllable
	}
	if p.polysyllabic {
		stretch *= r.LongWord
	}
	switch {
	case p.stress == 0:
		stretch *= r.WeakVowel
	case p.stress >= 7:
		stretch *= r.Emphasis
	}
	return stretch
}

// codaEffect returns how the rest of its word stretches the vowel at i. It is
// a main cue to the voicing of a final consonant.
func (f *phrase) codaEffect(i int) float64 {
	r := &f.speaker.Timing
	next := f.at(i + 1)
	if after := f.at(i + 2); next.coda && next.sonorant() && after.coda && !after.voiced {
		next = after // "sent" and "help" are clipped like "set"
	}
	switch {
	case next.wordStart || next.manner <= vowel:
		return r.BeforeNothing
	case next.sonorant() || next.sound == dx:
		return r.BeforeSonorant
	case !next.voiced:
		return r.BeforeVoiceless
	case next.manner == fricative:
		return r.BeforeVoicedFricative
	}
	return r.BeforeVoicedStop
}

// nextWord returns the first phone of the word after the one that holds i.
func (f *phrase) nextWord(i int) *phone {
	for i++; i < len(f.phones) && !f.phones[i].wordStart; {
		i++
	}
	return f.at(i)
}

// lag returns the voice onset time after phone i: how long it delays the next
// phone's voicing.
func (f *phrase) lag(i int) float64 {
	r := &f.speaker.Timing
	p, next := f.at(i), f.at(i+1)
	switch {
	case !next.sonorant() && next.manner != pause:
		return 0
	case p.manner != stop || next.manner == pause:
		return p.Lag
	case p.coda:
		return mul(p.Lag, r.CodaLag)
	case f.afterS(i):
		return mul(p.Lag, r.LagAfterS)
	case p.stress == 0:
		return mul(p.Lag, r.WeakLag)
	}
	return p.Lag
}

// afterS reports whether phone i follows an S in its word, as in "spin", where
// a stop is not aspirated.
func (f *phrase) afterS(i int) bool { return f.at(i-1).sound == ss && !f.at(i).wordStart }
