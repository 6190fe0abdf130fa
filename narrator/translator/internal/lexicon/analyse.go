package lexicon

import (
	"slices"
	"strings"
)

// prefixes are put before a word without changing it.
var prefixes = [...]struct {
	spelling string
	phones   []Phone
}{
	{"under", []Phone{AH | Secondary, N, D, ER}},
	{"inter", []Phone{IH | Secondary, N, T, ER}},
	{"super", []Phone{S, UW | Secondary, P, ER}},
	{"hyper", []Phone{H, AY | Secondary, P, ER}},
	{"micro", []Phone{M, AY | Secondary, K, R, OW}},
	{"multi", []Phone{M, AH | Secondary, L, T, IY}},
	{"over", []Phone{OW | Secondary, V, ER}},
	{"anti", []Phone{AE | Secondary, N, T, IY}},
	{"semi", []Phone{S, EH | Secondary, M, IY}},
	{"non", []Phone{N, AA | Secondary, N}},
	{"mis", []Phone{M, IH, S}},
	{"dis", []Phone{D, IH, S}},
	{"pre", []Phone{P, R, IY}},
	{"sub", []Phone{S, AH | Secondary, B}},
	{"un", []Phone{AX, N}},
	{"re", []Phone{R, IY}},
	{"de", []Phone{D, IY}},
	{"in", []Phone{IH, N}},
}

// american turns British spellings into the dictionary's.
var american = strings.NewReplacer(
	"our", "or", "isation", "ization", "ising", "izing", "ise", "ize", "yse", "yze", "tre", "ter", "ence", "ense",
)

// shortestPart is the fewest letters of a part of a compound. Shorter words turn up by chance.
const shortestPart = 4

// analyse pronounces an unlisted word that is made from listed ones.
func (l *Lexicon) analyse(word string) ([]Phone, bool) {
	if phones, ok := l.lookupRanked(american.Replace(word)); ok {
		return phones, true
	}
	if phones, ok := Derive(word, l.lookupRanked); ok { // two endings: thoughtlessness
		return phones, true
	}
	for _, p := range prefixes {
		if rest, ok := strings.CutPrefix(word, p.spelling); ok && len(rest) >= shortestPart {
			if phones, ok := l.lookupRanked(rest); ok {
				return slices.Concat(p.phones, phones), true
			}
		}
	}
	for cut := shortestPart; cut <= len(word)-shortestPart; cut++ {
		if first, ok := l.lookupRanked(word[:cut]); ok {
			if second, ok := l.lookupRanked(word[cut:]); ok {
				return Compound(first, second), true
			}
		}
	}
	return nil, false
}

func (l *Lexicon) lookupRanked(word string) ([]Phone, bool) {
	phones, ok := l.Lookup(word)
	RankStress(word, phones)
	return phones, ok
}

// Compound joins two words into one that is stressed most on the first.
func Compound(first, second []Phone) []Phone {
	phones := slices.Clone(first)
	for _, p := range second {
		if p.Stressed() {
			p = p.Bare() | Secondary
		}
		phones = append(phones, p)
	}
	return phones
}
