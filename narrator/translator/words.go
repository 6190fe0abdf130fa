package translator

import (
	"strings"

	"github.com/lorraine/lorraine/narrator/translator/internal/lexicon"
)

// word reads a run of letters.
func (r *reader) word() {
	t := r.at(0)
	stem, clitic, _ := strings.Cut(t.text, "'")
	switch {
	case r.isLetterName():
		r.spell(t.lower)
	case r.isBrokenWord():
		r.say(t.lower + r.at(2).lower)
		r.i += 2
	case len(stem) == 1 && clitic == "s": // straight A's
		r.spell(t.lower[:1])
		r.pluralize()
	case (t.text == "May" || t.text == "Will") && r.last().class != pause:
		r.sayName(t.lower)
	case t.acute:
		r.words = append(r.words, word{phones: pronounceFrench(t.lower)})
	case t.lower == "em" && r.at(-1).in("'"):
		r.say("'em")
	case strings.HasSuffix(t.lower, "in") && r.joined(1, "'") && !known(t.lower) && known(t.lower+"g"): // nothin'
		r.say(t.lower + "g")
		phones := r.last().phones
		if n := len(phones) - 1; phones[n] == lexicon.NX {
			phones[n] = lexicon.N
		}
	case (clitic == "" || clitic == "s" || clitic == "S") && r.isInitialism(stem):
		r.spell(strings.ToLower(stem))
		if clitic != "" {
			r.pluralize()
		}
	case clitic == "" && singular(stem) != "":
		r.sayCamelCase(singular(stem))
		r.pluralize()
	case camelBreak(t.text) > 0 && clitic == "" && (!known(t.lower) || strings.HasSuffix(t.text, "Ed")):
		r.sayCamelCase(t.text)
	default:
		r.say(t.lower)
		r.words[len(r.words)-1].capital = t.capitalized() && !t.capitals()
	}
	r.i++
}

// singular returns the capitals of a plural such as CDs, ROMs, PhDs or OSes, or "".
func singular(text string) string {
	stem, ok := strings.CutSuffix(text, "s")
	if strings.HasSuffix(stem, "Se") || strings.HasSuffix(stem, "Xe") {
		stem = stem[:len(stem)-1]
	}
	if !ok || len(stem) < 2 || !isCapital(rune(stem[0])) || !isCapital(rune(stem[len(stem)-1])) {
		return ""
	}
	return stem
}

func (r *reader) pluralize() {
	if w := r.last(); len(w.phones) > 0 {
		r.words[len(r.words)-1].phones = lexicon.Plural(w.phones)
	}
}

// isBrokenWord reports whether a word is hyphenated over the end of a line.
func (r *reader) isBrokenWord() bool {
	rest := r.at(2)
	return r.joined(1, "-") && !rest.joined && rest.kind == letters && !rest.capitalized() && known(r.at(0).lower+rest.lower)
}

// isLetterName reports whether the current token is a single letter that is not the word "a" or "I".
func (r *reader) isLetterName() bool {
	t, before, after := r.at(0), r.at(-1), r.at(1)
	switch {
	case len(t.text) > 1:
		return false
	case after.joined && after.kind == digits, t.joined && before.kind == digits:
		return true
	case t.lower != "a":
		return t.lower != "i"
	case after.kind == none, after.in(".,;:?!)=+&") && !r.joined(2, "."):
		return true
	}
	// A capital in the middle of a sentence that is neither a title nor shouted: plan A, A to Z.
	return t.capitalized() && (before.kind == letters && !before.capitals() && !after.capitalized() ||
		r.joined(1, "-") || oneOf(after.lower, "and or is to") || len(after.text) == 1 && after.capitalized())
}

// isInitialism reports whether letters are capitals that are spelled out: CPU, but not BAD or NASA.
func (r *reader) isInitialism(letters string) bool {
	lower := strings.ToLower(letters)
	switch {
	case len(letters) < 2 || letters != strings.ToUpper(letters):
		return false
	case lower == "us": // the US, but TELL US
		return !r.at(-1).capitals() && !r.at(1).capitals() && r.at(-1).kind != none
	case lower == "led":
		return !r.at(-1).capitals() && !r.at(1).capitals() || oneOf(r.at(-1).lower, "the an power drive disk red green")
	case vocabulary()[lower].class == initialism, len(letters) == 2 && r.joined(1, "&"):
		return true
	}
	return !known(lower) && (len(letters) <= 3 || len(letters) <= 5 && !sayable(lower))
}

// sayable guesses whether an unknown short word can be said, from its runs of consonants.
func sayable(word string) bool {
	first, last := strings.IndexAny(word, "aeiouy"), strings.LastIndexAny(word, "aeiouy")
	return first >= 0 && len(word)-last <= 3 && (first < 2 || first == 2 && (word[0] == 's' || strings.ContainsAny(word[1:2], "hlrw")))
}

// camelBreak returns where the second part of a name such as DiceCommand or PBSwitch starts, or 0.
func camelBreak(text string) int {
	upper := func(i int) bool { return text[i] < 'a' }
	for i := 1; i < len(text); i++ {
		if upper(i) && (!upper(i-1) || i+2 < len(text) && !upper(i+1)) {
			return i
		}
	}
	return 0
}

func (r *reader) sayCamelCase(text string) {
	for text != "" {
		part := text
		if i := camelBreak(text); i > 0 {
			part = text[:i]
		}
		text = text[len(part):]
		switch lower := strings.ToLower(part); {
		case part == "Mc":
			r.words = append(r.words, word{phones: phonesOf("MAXK")})
		case len(part) == 1 || r.isInitialism(part):
			r.spell(lower)
		default:
			r.say(lower)
		}
	}
}

func classOf(word string) class {
	if e, ok := vocabulary()[word]; ok && e.class != initialism {
		return e.class
	}
	if stem, _, ok := strings.Cut(word, "'"); ok { // who's, that'll, could've
		if c := vocabulary()[stem].class; c == question || c == modal || c == conjunction {
			return c
		}
	}
	return content
}
