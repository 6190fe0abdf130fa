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
		if last := len(phones) - 1; phones[last] == IY|Secondary && strings.HasSuffix(word, "y") {
			phones[last] = IY // the dictionary stresses the end of "nobody"; speech does not
		}
	} else if at := slices.IndexFunc(phones, func(p Phone) bool { return p.Vowel() && p != AX }); at >= 0 {
		phones[at] |= Primary
	} else if at := slices.Index(phones, AX); at >= 0 {
		phones[at] = AH | Primary
	}
}

// A stress is a stressed vowel's place among a word's phones and among its syllables.
type stress struct{ at, syllable int }

// Spellings that decide which of several stresses is the main one.
const (
	// These endings take the main stress: engineer, Japanese, thirteen.
	strongEndings = "ee eer ese ette esque ique oo oon teen teenth aire self selves elle"
	// These endings put it on the syllable before them: information, economic.
	stressBeforeEndings = "tion sion cian ic ical ically ity arily ever mentary ology ography"
	// These are stressed, but less than what they follow: operate, realize, category.
	weakEndings = "ate ator ative ize izer ise fy fier ary ory ery ony ism asm ithm ture"
	// These are added to a word without moving its stress.
	inflections = "s es ed ing ly er ers ness"
	// These prefixes leave the main stress to the next syllable: unknown, rebuild.
	shortPrefixes = "un re dis mis non pre de im in trans sub ex en con"
	// These prefixes leave it to any later syllable: understand, interrupt.
	longPrefixes = "under over inter intro un dis mis"

	// Common words that go against those rules.
	firstStressWords = "absolute agriculture autopilot carefree caterpillar commentary concept conduct content context contact " +
		"convoy deadline deathbed decade desktop detail disco discount exile expert impact income incoming index " +
		"indoor inland inmate input insect insight instinct intake interface internet interview invoice lunatic " +
		"misfit nobody nonsense overcoat overdose overhaul overload overtime overview picnic politic precept pretext " +
		"realize recess redwood reflex reindeer reptile restroom retail subset subway supervisor teaspoon television transcript " +
		"underdog underground underline underwear undertaker unicorn uniform universe voodoo watermelon workstation"
	lastStressWords = "alexander alright although altogether anymore apprehend ascertain astonish campaign " +
		"collect comprehend contradict contradictory correspond decompose diagnose entertain entrepreneur everlasting " +
		"expertise farewell illinois immature july manufacture masquerade nevertheless nonetheless notwithstanding " +
		"outstanding personnel premature rationale reassure recollect recommend represent representative reproduce " +
		"supersede thanksgiving thereafter thereupon throughout whereas whereby"
)

// mainStress follows the rule of English that the last stress is the main one,
// unless it is in the last syllable of the stem.
func mainStress(word string, stresses []stress, syllables int) stress {
	last := stresses[len(stresses)-1]
	if len(stresses) == 1 {
		return last
	}
	before := stresses[len(stresses)-2]
	forms := uninflect(word)
	matches := func(list string, match func(word, item string) bool) bool {
		for item := range strings.SplitSeq(list, " ") {
			if slices.ContainsFunc(forms, func(form string) bool { return match(form, item) }) {
				return true
			}
		}
		return false
	}
	equal := func(a, b string) bool { return a == b }
	after := syllables - 1 - last.syllable
	adjacent := last.syllable == before.syllable+1
	switch {
	case matches(firstStressWords, equal):
		return stresses[0]
	case matches(lastStressWords, equal), after > 0 && matches(stressBeforeEndings, strings.HasSuffix):
		return last
	case matches(strongEndings, strings.HasSuffix) && (after == 0 || !strings.HasSuffix(word, "er")):
		return last
	case matches(weakEndings, strings.HasSuffix) && !adjacent:
		return before
	case before.syllable == 0 && adjacent && matches(shortPrefixes, strings.HasPrefix),
		before.syllable == 0 && matches(longPrefixes, strings.HasPrefix):
		return last
	case after == 0, after == 1 && (adjacent || matches("es ed ing ly ness man y", strings.HasSuffix)):
		return before
	}
	return last
}

// uninflect lists a word and the stems that it may be a form of.
func uninflect(word string) []string {
	forms := []string{word}
	for ending := range strings.SplitSeq(inflections, " ") {
		if base, ok := strings.CutSuffix(word, ending); ok && len(base) >= 3 {
			forms = append(forms, stems(base, ending)...)
		}
	}
	return forms
}
