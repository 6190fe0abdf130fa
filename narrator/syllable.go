package narrator

// syllabify divides each word into syllables, and tells every phone where it
// stands and how its syllable is stressed.
func (f *phrase) syllabify() {
	spoken := f.phones[:len(f.phones)-1]
	start := 0
	for i := range spoken {
		if last := i+1 == len(spoken); last || spoken[i+1].wordStart {
			syllabifyWord(spoken[start:i+1], last)
			start = i + 1
		}
	}
}

func syllabifyWord(word []phone, phraseFinal bool) {
	// Going backward, each vowel takes the longest onset that English allows.
	first := 0
	for first < len(word) && word[first].manner != vowel {
		first++
	}
	for end, i := len(word), len(word)-1; i >= first; i-- {
		if word[i].manner != vowel {
			continue
		}
		start := 0
		if i > first {
			start = i
			for joinsOnset(&word[start-1], word[start:i]) {
				start--
			}
		}
		word[start].syllableStart = true
		for j := start; j < end; j++ {
			p := &word[j]
			p.stress = word[i].stress
			p.coda = j > i
			p.wordFinal = end == len(word)
			p.phraseFinal = p.wordFinal && phraseFinal
			p.polysyllabic = start > 0 || end < len(word)
		}
		end = start
	}
}

// joinsOnset reports whether a syllable can begin with p and then onset.
func joinsOnset(p *phone, onset []phone) bool {
	switch {
	case p.manner == vowel || p.sound == nx || p.sound == rx || p.sound == lx:
		return false
	case len(onset) == 0:
		return true
	case onset[0].manner == approximant:
		alveolarL := onset[0].sound == ll && (p.sound == tt || p.sound == dd)
		return len(onset) == 1 && !alveolarL && (p.manner == stop || p.manner == fricative && !p.voiced)
	}
	return p.sound == ss && onset[0].manner == stop && !onset[0].voiced
}
