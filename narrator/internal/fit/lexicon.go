package main

import (
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/lorraine/lorraine/narrator/internal/score"
	"github.com/lorraine/lorraine/narrator/translator"
)

// A lexicon makes random lines from the recognizer's dictionary, so that the voice
// is fitted to English sounds and not to a particular text.
type lexicon struct {
	phones      []string
	short, long map[string][]string // words of one syllable and of more, by each phone in them
}

var smallWords = strings.Fields(`the the the a a of to and in is it that was for on with he she we they you
	his her our my your at by from are were have had will can this but or not an as`)

func readLexicon() (*lexicon, error) {
	dictionary, err := os.ReadFile(filepath.Join(score.ModelFolder, "cmudict-en-us.dict"))
	if err != nil {
		return nil, err
	}
	l := &lexicon{short: map[string][]string{}, long: map[string][]string{}}
	for line := range strings.Lines(string(dictionary)) {
		word, spelling, _ := strings.Cut(line, " ")
		phones, syllables := strings.Fields(spelling), 0
		if strings.ContainsAny(word, "(.-'") || len(phones) > 7 {
			continue
		}
		for _, phone := range phones {
			if strings.ContainsAny(phone[:1], "AEIOU") {
				syllables++
			}
		}
		words := l.long
		if syllables == 1 {
			words = l.short
		}
		for _, phone := range phones {
			words[phone] = append(words[phone], word)
		}
	}
	l.phones = slices.Sorted(maps.Keys(l.short))
	return l, nil
}

// line returns the phonemes of a few random words, chosen so that rare sounds come up often.
func (l *lexicon) line(rng *rand.Rand) string {
	pick := func(from []string) string { return from[rng.IntN(len(from))] }
	var words []string
	for range 5 {
		if rng.IntN(5) < 3 {
			words = append(words, pick(smallWords))
		}
		from := l.short
		if rng.IntN(5) < 2 {
			from = l.long
		}
		words = append(words, pick(from[pick(l.phones)]))
	}
	return translator.Translate(strings.Join(words, " ") + ".")
}
