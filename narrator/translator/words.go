package translator

import (
	"slices"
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
	case len(stem) > 2 && clitic == "" && strings.HasSuffix(stem, "s") && r.isInitialism(stem[:len(stem)-1]): // CPUs
		r.spell(t.lower[:len(stem)-1])
		r.pluralize()
	case hump(t.text) > 0 && clitic == "" && !known(t.lower):
		r.humps(t.text)
	default:
		r.say(t.lower)
	}
	r.i++
}

func (r *reader) pluralize() {
	if w := r.last(); len(w.phones) > 0 {
		r.words[len(r.words)-1].phones = lexicon.Plural(w.phones)
	}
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
	case vocabulary()[lower].class == initialism:
		return true
	}
	return !known(lower) && (len(letters) <= 3 || len(letters) <= 5 && !sayable(lower))
}

// sayable guesses whether an unknown short word can be said, from its runs of consonants.
func sayable(word string) bool {
	first, last := strings.IndexAny(word, "aeiouy"), strings.LastIndexAny(word, "aeiouy")
	return first >= 0 && len(word)-last <= 3 && (first < 2 || first == 2 && (word[0] == 's' || strings.Contains("hlrw", word[1:2])))
}

// hump returns where the second part of a name such as DiceCommand or PBSwitch starts, or 0.
func hump(text string) int {
	upper := func(i int) bool { return text[i] < 'a' }
	for i := 1; i < len(text); i++ {
		if upper(i) && (!upper(i-1) || i+2 < len(text) && !upper(i+1)) {
			return i
		}
	}
	return 0
}

func (r *reader) humps(text string) {
	for text != "" {
		part := text
		if i := hump(text); i > 0 {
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

// known reports whether a word in lower case is in the vocabulary or the lexicon.
func known(word string) bool {
	if _, ok := vocabulary()[word]; ok || strings.Contains(word, "'") {
		return ok
	}
	_, ok := lexicon.English().Lookup(word)
	return ok
}

func fromVocabulary(word string) ([]lexicon.Phone, bool) {
	e := vocabulary()[word]
	return phonesOf(e.phones), e.phones != ""
}

// pronounce returns the phones, at least one, of a word made of small letters and inner apostrophes.
func pronounce(word string) []lexicon.Phone {
	if phones, ok := fromVocabulary(word); ok {
		return phones
	}
	if i := strings.LastIndexByte(word, '\''); i >= 0 {
		return contract(word[:i], word[i+1:])
	}
	if len(word) == 1 && word != "i" || !strings.ContainsAny(word, "aeiouy") {
		return spell(word)
	}
	if phones, ok := lexicon.Derive(word, fromVocabulary); ok && !known(word) {
		return phones
	}
	if unit := repeatedUnit(word); unit != "" && !known(word) {
		return slices.Repeat(pronounce(unit), len(word)/len(unit))
	}
	if phones := lexicon.English().Pronounce(unstretch(word)); lexicon.Syllables(phones) > 0 {
		return phones
	}
	return spell(word)
}

// contract joins what stands on either side of an apostrophe.
func contract(stem, clitic string) []lexicon.Phone {
	if clitic == "t" && len(stem) > 2 && strings.HasSuffix(stem, "n") && isLetter(rune(stem[len(stem)-2])) {
		stem, clitic = stem[:len(stem)-1], "nt"
	}
	if !oneOf(clitic, "s d ll ve re m nt") {
		if stem == "o" { // O'Brien
			return append([]lexicon.Phone{lexicon.OW}, pronounce(clitic)...)
		}
		return pronounce(strings.ReplaceAll(stem, "'", "") + clitic)
	}
	phones := pronounce(stem)
	last := phones[len(phones)-1]
	switch {
	case clitic == "s":
		return lexicon.Plural(phones)
	case clitic == "re":
		return append(phones, lexicon.ER)
	case !last.Vowel() && (clitic != "d" || last == lexicon.T || last == lexicon.D):
		phones = append(phones, lexicon.AX)
	}
	return append(phones, phonesOf(map[string]string{"d": "D", "ll": "L", "ve": "V", "m": "M", "nt": "NT"}[clitic])...)
}

// repeatedUnit returns the "ha" of "hahaha", or "".
func repeatedUnit(word string) string {
	for n := 2; n <= 4 && 2*n <= len(word); n++ {
		if len(word)%n == 0 && word[n:] == word[:len(word)-n] && word[0] != word[1] {
			return word[:n]
		}
	}
	return ""
}

// unstretch shortens a letter that is drawn out, as in "sooo" and "goooood".
func unstretch(word string) string {
	var single, double []byte
	for rest := word; rest != ""; {
		n := len(rest) - len(strings.TrimLeft(rest, rest[:1]))
		double = append(double, rest[:min(n, 2)]...)
		single = append(single, rest[:1]...)
		if n == 2 {
			single = append(single, rest[0])
		}
		rest = rest[n:]
	}
	if _, common := vocabulary()[string(single)]; len(double) < len(word) && (common || !known(string(double)) && known(string(single))) {
		return string(single)
	}
	return string(double)
}

// pronounceFrench says a word whose last letter was é.
func pronounceFrench(word string) []lexicon.Phone {
	if phones, ok := fromVocabulary(word[:len(word)-1] + "é"); ok {
		return phones
	}
	if phones := pronounce(word); phones[len(phones)-1].Bare() == lexicon.EY {
		return phones
	}
	return pronounce(word[:len(word)-1] + "ay")
}

var letterNames = [26]string{
	"EY2", "BIY2", "SIY2", "DIY2", "IY2", "EH2F", "JIY2", "EY2CH", "AY2", "JEY2", "KEY2", "EH2L", "EH2M",
	"EH2N", "OW2", "PIY2", "KYUW2", "AA2R", "EH2S", "TIY2", "YUW2", "VIY2", "DAH2BAXLYUW", "EH2KS", "WAY2", "ZIY2",
}

// spell names small letters, with the main stress on the last.
func spell(letters string) []lexicon.Phone {
	var names strings.Builder
	for _, letter := range letters[:len(letters)-1] {
		names.WriteString(letterNames[letter-'a'])
	}
	names.WriteString(strings.Replace(letterNames[letters[len(letters)-1]-'a'], "2", "1", 1))
	return phonesOf(names.String())
}
