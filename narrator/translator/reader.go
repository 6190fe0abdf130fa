package translator

import (
	"strings"

	"github.com/lorraine/lorraine/narrator/translator/internal/lexicon"
)

// A word is something to say, or a pause.
type word struct {
	text    string // in lower case; for a pause, one of . ? ! , -
	class   class
	phones  []lexicon.Phone
	accent  int  // the digit of its primary stress, or 0 for no accent
	capital bool // it was written with a capital and small letters
}

// A reader turns the tokens of a sentence into the words that someone reading aloud would say.
// Its methods that return a bool each know one pattern: they either read it and move on, or do nothing.
type reader struct {
	tokens tokens
	i      int
	words  []word

	afterAmount int // the token after the last amount of money or unit
}

func read(sentence tokens) []word {
	r := reader{tokens: sentence, afterAmount: -1, words: make([]word, 0, len(sentence)+1)}
	for r.i < len(sentence) {
		switch r.at(0).kind {
		case letters:
			if !r.money() && !r.date() && !r.weekday() && !r.slashed() && !r.abbreviation() && !r.initials() && !r.roman() {
				r.word()
			}
		case digits:
			r.numeric()
		default:
			if !r.money() && !r.copyright() && !r.per() {
				r.symbol()
			}
		}
	}
	if r.last().text == unfinished {
		r.words[len(r.words)-1].text = ","
	} else {
		r.pause(".")
	}
	return r.words
}

// at returns the token n places from the current one.
func (r *reader) at(n int) token { return r.tokens.at(r.i + n) }

// joined reports whether the token at n is one of the symbols, with no space before it.
func (r *reader) joined(n int, symbols string) bool { return r.at(n).joined && r.at(n).in(symbols) }

// digitsAfter returns the digits that follow a symbol at n, as in ".25", or "" if there are none.
func (r *reader) digitsAfter(n int, symbols string) string {
	if t := r.at(n + 1); r.joined(n, symbols) && t.joined && t.kind == digits {
		return t.text
	}
	return ""
}

func (r *reader) last() word {
	if len(r.words) == 0 {
		return word{class: pause}
	}
	return r.words[len(r.words)-1]
}

// say adds words given in lower case.
func (r *reader) say(text string) {
	for w := range strings.FieldsSeq(text) {
		r.words = append(r.words, word{text: w, class: classOf(w), phones: pronounce(w)})
	}
}

// sayName adds a word that is a name here, whatever else it can be.
func (r *reader) sayName(text string) {
	r.words = append(r.words, word{text: text, phones: pronounce(text)})
}

// spell adds the names of letters, as one word.
func (r *reader) spell(letters string) {
	r.words = append(r.words, word{phones: spell(letters)})
}

// pause adds a punctuation mark. Of several in a row the strongest stays, and one at the start of a
// sentence is dropped.
func (r *reader) pause(mark string) {
	const weakestFirst = "-," + unfinished + ".!?"
	switch last := r.last(); {
	case last.class != pause:
		r.words = append(r.words, word{text: mark, class: pause})
	case len(r.words) > 0 && strings.Index(weakestFirst, mark) > strings.Index(weakestFirst, last.text):
		r.words[len(r.words)-1].text = mark
	}
}
