package lexicon

import (
	"slices"
	"strings"
)

// endings are the suffixes that leave their stem's sound alone.
var endings = [...]struct {
	spelling string
	phones   []Phone // nil where the stem decides
}{
	{"ness", []Phone{N, AX, S}},
	{"less", []Phone{L, AX, S}},
	{"ment", []Phone{M, AX, N, T}},
	{"ments", []Phone{M, AX, N, T, S}},
	{"able", []Phone{AX, B, AX, L}},
	{"ing", []Phone{IH, NX}},
	{"ings", []Phone{IH, NX, Z}},
	{"ful", []Phone{F, AX, L}},
	{"est", []Phone{AX, S, T}},
	{"ly", []Phone{L, IY}},
	{"er", []Phone{ER}},
	{"ers", []Phone{ER, Z}},
	{"s", nil},
	{"es", nil},
	{"ed", nil},
}

// Derive pronounces a word that is a regular form of a stem which find knows.
func Derive(word string, find func(stem string) ([]Phone, bool)) ([]Phone, bool) {
	for _, e := range endings {
		base, ok := strings.CutSuffix(word, e.spelling)
		if !ok || len(base) < 3 {
			continue
		}
		for _, stem := range stems(base, e.spelling) {
			phones, ok := find(stem)
			switch {
			case !ok || len(phones) == 0:
				continue
			case e.spelling == "ed":
				return past(phones), true
			case e.phones == nil:
				return Plural(phones), true
			case e.spelling == "ly" && phones[len(phones)-1] == IY && stem != base: // happily
				return slices.Concat(phones[:len(phones)-1], []Phone{AX}, e.phones), true
			case e.spelling == "ly" && phones[len(phones)-1] == L:
				return slices.Concat(phones, e.phones[1:]), true
			}
			return slices.Concat(phones, e.phones), true
		}
	}
	return nil, false
}

// stems lists the words that are spelled base before an ending, likeliest first.
func stems(base, ending string) []string {
	n := len(base)
	last := base[n-1]
	switch {
	case ending == "s" && last == 's':
		return nil
	case ending != "s" && last == 'i':
		return []string{base[:n-1] + "y"} // carried
	case ending == "es" && !strings.ContainsRune("sxzho", rune(last)):
		return nil
	case ending == "es" || !vowelLetter(ending[0]):
		return []string{base}
	case last == base[n-2]:
		return []string{base, base[:n-1]} // passed, stopped
	}
	return []string{base + "e", base} // hoped, opened
}

// Plural adds the ending of a plural or a possessive to one or more phones.
func Plural(phones []Phone) []Phone {
	switch last := phones[len(phones)-1]; {
	case last.sibilant():
		return append(slices.Clip(phones), IH, Z)
	case last.voiceless():
		return append(slices.Clip(phones), S)
	}
	return append(slices.Clip(phones), Z)
}

func past(phones []Phone) []Phone {
	switch last := phones[len(phones)-1]; {
	case last == T || last == D:
		return append(slices.Clip(phones), AX, D)
	case last.voiceless():
		return append(slices.Clip(phones), T)
	}
	return append(slices.Clip(phones), D)
}
