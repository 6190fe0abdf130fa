// Package learn derives letter-to-sound rules, and the exceptions to them, from a dictionary.
//
// It aligns each word's letters with its phones, grows a decision tree for each letter,
// and lists the words, each with the letters that the trees get wrong.
package learn

import (
	"cmp"
	"maps"
	"slices"

	"github.com/lorraine/lorraine/narrator/translator/internal/cmudict"
	"github.com/lorraine/lorraine/narrator/translator/internal/lexicon"
)

// A word is an entry with the number of each letter's sound.
type word struct {
	cmudict.Entry
	sounds []int
}

// Lexicon learns from the first entry of each word.
func Lexicon(entries []cmudict.Entry) ([26]lexicon.Rules, lexicon.List) {
	// Short words go first, since a regular form of a listed stem needs no entry.
	entries = slices.Clone(entries)
	slices.SortStableFunc(entries, func(a, b cmudict.Entry) int {
		return cmp.Or(cmp.Compare(len(a.Word), len(b.Word)), cmp.Compare(a.Word, b.Word))
	})
	entries = slices.CompactFunc(entries, func(a, b cmudict.Entry) bool { return a.Word == b.Word })

	list := lexicon.List{}
	l := &lexicon.Lexicon{Words: list}
	words := numberSounds(l, entries)

	var examples [26][]example
	for _, w := range words {
		w.walk(l, func(i int, c *lexicon.Context) {
			letter := w.Word[i] - 'a'
			examples[letter] = append(examples[letter], example{*c, uint8(w.sounds[i])})
		})
	}
	for letter := range l.Rules {
		l.Rules[letter].Tree = growTree(examples[letter])
	}

	for _, w := range words {
		if derived, _ := l.Lookup(w.Word); !slices.Equal(derived, w.Phones) {
			list[w.Word] = w.fixes(l)
		}
	}
	return l.Rules, list
}

// numberSounds aligns the entries and gives each letter of l its commonest sounds.
// It drops the few entries that cannot be aligned or that need a rarer sound.
func numberSounds(l *lexicon.Lexicon, entries []cmudict.Entry) []word {
	model := estimateModel(entries)
	aligned := make([][]lexicon.Sound, len(entries))
	var counts [26]map[lexicon.Sound]int
	for letter := range counts {
		counts[letter] = map[lexicon.Sound]int{{}: 0}
	}
	for n, e := range entries {
		aligned[n] = model.align(e)
		for i, sound := range aligned[n] {
			counts[e.Word[i]-'a'][sound]++
		}
	}

	var ranked [26][]lexicon.Sound
	for letter, count := range counts {
		sounds := slices.SortedFunc(maps.Keys(count), func(a, b lexicon.Sound) int {
			return cmp.Or(cmp.Compare(count[b], count[a]), slices.Compare(a[:], b[:]))
		})
		ranked[letter] = sounds[:min(len(sounds), lexicon.MaxSounds)]
		for _, s := range ranked[letter] {
			l.Rules[letter].Sounds = append(l.Rules[letter].Sounds, byte(s[0]), byte(s[1]))
		}
	}

	var words []word
	for n, e := range entries {
		w := word{Entry: e}
		for i, sound := range aligned[n] {
			w.sounds = append(w.sounds, slices.Index(ranked[e.Word[i]-'a'], sound))
		}
		if w.sounds != nil && !slices.Contains(w.sounds, -1) {
			words = append(words, w)
		}
	}
	return words
}

// walk visits each letter in the context that it has when the word is said rightly.
func (w word) walk(l *lexicon.Lexicon, visit func(i int, c *lexicon.Context)) {
	lexicon.Spell(w.Word, func(i int, c *lexicon.Context) lexicon.Sound {
		visit(i, c)
		return l.Rules[w.Word[i]-'a'].Sound(w.sounds[i])
	})
}

// fixes lists the letters at which the rules go wrong.
func (w word) fixes(l *lexicon.Lexicon) (fixes []lexicon.Fix) {
	w.walk(l, func(i int, c *lexicon.Context) {
		if l.Rules[w.Word[i]-'a'].Choose(c) != w.sounds[i] {
			fixes = append(fixes, lexicon.Fix{At: i, Sound: w.sounds[i]})
		}
	})
	return fixes
}
