package translator

import (
	_ "embed" // for the word lists
	"fmt"
	"iter"
	"slices"
	"strings"
	"sync"

	"github.com/lorraine/lorraine/narrator/translator/internal/lexicon"
)

// A class is a rough part of speech: just enough to place stress and choose homographs.
type class uint8

const (
	content class = iota
	determiner
	subject
	object
	be
	have
	modal
	negative
	preposition
	conjunction
	question
	pointer // demonstratives and the weightier prepositions
	quantifier
	exclamation
	initialism
	pause
)

var classNames = []string{
	"[content]", "[determiner]", "[subject]", "[object]", "[be]", "[have]", "[modal]", "[negative]", "[preposition]",
	"[conjunction]", "[question]", "[pointer]", "[quantifier]", "[exclamation]", "[initialism]",
}

//go:embed vocabulary.txt
var vocabularyText string

// An entry is what the vocabulary says of a word. If phones is empty, they come from the lexicon.
type entry struct {
	class  class
	phones string
}

var vocabulary = sync.OnceValue(readVocabulary)

func readVocabulary() map[string]entry {
	entries := make(map[string]entry, 512)
	current := content
	for fields := range rows(vocabularyText) {
		if i := slices.Index(classNames, fields[0]); i >= 0 {
			current = class(i)
			continue
		}
		for pair := range slices.Chunk(fields, 2) {
			entries[pair[0]] = entry{current, strings.TrimPrefix(pair[1], "=")}
		}
	}
	return entries
}

// rows yields the fields of each line that is neither blank nor a comment.
func rows(text string) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		for line := range strings.Lines(text) {
			if fields := strings.Fields(line); len(fields) > 0 && fields[0] != "#" && !yield(fields) {
				return
			}
		}
	}
}

// phonesOf reads a pronunciation from one of this package's own tables.
func phonesOf(s string) []lexicon.Phone {
	phones, err := lexicon.Parse(s)
	if err != nil {
		panic(fmt.Sprintf("translator: a table is wrong: %v", err))
	}
	return phones
}

// oneOf reports whether word is in a list of words divided by spaces.
func oneOf(word, list string) bool {
	for w := range strings.SplitSeq(list, " ") {
		if w == word {
			return true
		}
	}
	return false
}
