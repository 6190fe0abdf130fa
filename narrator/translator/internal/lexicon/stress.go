package lexicon

import (
	"slices"
	"strings"
)

// RankStress leaves one of a word's stresses primary and makes the others secondary.
// A word without any gets one on its first full vowel.
func RankStress(word string, phones []Phone) {
	var stresses []stress
	syllables := 0
	for i, p := range phones {
		if p.Stressed() {
			stresses = append(stresses, stress{at: i, syllable: syllables})
			phones[i] = p.Bare() | Secondary
		}
		if p.Vowel() {
			syllables++
		}
	}
	if len(stresses) > 0 {
		at := mainStress(word, stresses, syllables).at
		phones[at] = phones[at].Bare() | Primary
	} else if at := slices.IndexFunc(phones, func(p Phone) bool { return p.Vowel() && p != AX }); at >= 0 {
		phones[at] |= Primary
	} else if at := slices.Index(phones, AX); at >= 0 {
		phones[at] = AH | Primary
	}
}

// A stress is a stressed vowel's place among a word's phones and among its syllables.
type stress struct{ at, syllable int }

// Spellings that decide which of several stresses is the main one.
var (
	// These draw it to the last stress: engineer, Japanese, thirteen.
	strongEndings = []string{
		"ee", "eer", "ese", "ette", "esque", "ique", "oon", "teen", "teenth", "aire", "self", "selves", "ever",
		"tion", "sion", "ic", "ical", "ically", "ity", "ities",
	}
	// These pass it on to their stem: unknown, rebuild, understand.
	weakPrefixes = []string{"un", "re", "dis", "mis", "non", "over", "inter", "pre", "de", "im", "in", "trans"}
	// These are stressed themselves, but less than what they follow: operate, realize, category.
	weakEndings = []string{
		"ate", "ated", "ating", "ator", "ative", "ize", "ized", "izing", "izer", "ise", "ised", "ising",
		"fy", "fied", "fies", "fying", "fier", "ary", "aries", "ory", "ories", "ery", "ony", "ism",
	}
	// These are added to a word without moving its stress.
	neutralEndings = []string{"ing", "ed", "er", "ly", "ness", "man", "y"}
)

// mainStress follows the rule of English that the last stress is the main one,
// unless it is in the last syllable of the stem.
func mainStress(word string, stresses []stress, syllables int) stress {
	last := stresses[len(stresses)-1]
	if len(stresses) == 1 {
		return last
	}
	before := stresses[len(stresses)-2]
	ends := func(list []string) bool {
		return slices.ContainsFunc(list, func(e string) bool {
			return strings.HasSuffix(word, e) || strings.HasSuffix(strings.TrimSuffix(word, "s"), e)
		})
	}
	prefixed := slices.ContainsFunc(weakPrefixes, func(p string) bool { return strings.HasPrefix(word, p) })
	after := syllables - 1 - last.syllable
	adjacent := last.syllable == before.syllable+1
	switch {
	case ends(strongEndings):
		return last
	case ends(weakEndings) && !adjacent:
		return before
	case prefixed && before.syllable == 0 && (adjacent || hasLongPrefix(word)):
		return last
	case after == 0, after == 1 && (adjacent || ends(neutralEndings)):
		return before
	}
	return last
}

func hasLongPrefix(word string) bool {
	return strings.HasPrefix(word, "under") || strings.HasPrefix(word, "over") ||
		strings.HasPrefix(word, "un") || strings.HasPrefix(word, "dis") || strings.HasPrefix(word, "mis")
}
