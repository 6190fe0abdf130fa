package translator

import (
	"slices"
	"strings"

	"github.com/lorraine/lorraine/narrator/translator/internal/lexicon"
)

// The lexicon splits a new word only into long parts, since short words turn up by chance.
// These are the short ones that English readily builds with.
const (
	compoundHeads = "air app art bar bit box bug car cat cut day dog dot eye fan git gun hot ice jet job joy key lap log low map mega mid " +
		"mini net new off out pay pen pin pod pop ram raw run sea set sky spy sun tab tag tap tea top toy up web zip"
	compoundTails = "app art bag bar bit bot box boy bug cam cap car cat day dog fix gun hub job key kit lab log mag map mod net off out " +
		"pad pen pod run set tab tag tip top up way web zip"
	// These may follow an e or an i that is said as a letter: ebook, ipad.
	afterEOrI = "bay bike book card cloud commerce mac pad pod reader shop sport tunes zine"
)

// onsets are the pairs of letters that can start a word although the second is not a vowel, l, r, h, w or
// y.
const onsets = "cz dj dm dv gn kn kv mb mc mn nd ng pf pn ps pt sb sc sf sg sj sk sm sn sp sq st sv sz tc tj ts tz zb zd zs zv"

// compound pronounces an unlisted word that is two words, as in "podcast", or a letter and a word, as in "gmail".
func compound(word string) ([]lexicon.Phone, bool) {
	if len(word) < 4 {
		return nil, false
	}
	letter, rest := word[:1], word[1:]
	unsayable := !strings.ContainsAny(letter, "aeiouy") && !strings.ContainsAny(rest[:1], "aeiouylrhw"+letter) && !oneOf(word[:2], onsets)
	if unsayable && (isLongWord(rest) || oneOf(rest, compoundTails)) || oneOf(letter, "e i") && oneOf(rest, afterEOrI) {
		return lexicon.Compound(spell(letter), pronounce(rest)), true
	}
	for cut := 2; cut <= len(word)-2; cut++ {
		first, second := word[:cut], word[cut:]
		head, tail := oneOf(first, compoundHeads) || isAddedWord(first), oneOf(second, compoundTails) || isAddedWord(second)
		if head && (tail || isLongWord(second)) || tail && isLongWord(first) {
			return lexicon.Compound(pronounce(first), pronounce(second)), true
		}
	}
	if stem, ok := strings.CutPrefix(word, "un"); ok && oneOf(stem, compoundHeads) {
		return slices.Concat(phonesOf("AXN"), pronounce(stem)), true
	}
	return nil, false
}

func isLongWord(word string) bool { return len(word) >= 4 && known(word) }

// isAddedWord reports whether a long word is one that the vocabulary adds to the lexicon.
func isAddedWord(word string) bool {
	e := vocabulary()[word]
	return len(word) >= 4 && e.class == content && e.phones != ""
}
