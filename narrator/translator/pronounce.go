package translator

import (
	"slices"
	"strings"

	"github.com/lorraine/lorraine/narrator/translator/internal/lexicon"
)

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

// pronounce returns the phones, at least one, of a word made of lower-case letters and inner
// apostrophes.
func pronounce(word string) []lexicon.Phone {
	if phones, ok := fromVocabulary(word); ok {
		return phones
	}
	if i := strings.LastIndexByte(word, '\''); i >= 0 {
		return pronounceContraction(word[:i], word[i+1:])
	}
	if phones, ok := fromVocabulary(shortenRuns(word)); ok {
		return phones
	}
	if len(word) == 1 && word != "i" || !strings.ContainsAny(word, "aeiouy") || vocabulary()[word].class == initialism {
		return spell(word)
	}
	phones, ok := lexicon.English().Lookup(word)
	if ok {
		lexicon.RankStress(word, phones)
	} else {
		phones, ok = pronounceParts(word)
	}
	if !ok {
		phones = lexicon.English().Pronounce(shortenRuns(word))
	}
	if lexicon.Syllables(phones) == 0 {
		return spell(word)
	}
	return phones
}

// pronounceParts pronounces an unlisted word from its parts, in the ways that the lexicon does not know.
func pronounceParts(word string) ([]lexicon.Phone, bool) {
	if phones, ok := lexicon.Derive(word, fromVocabulary); ok {
		return phones, true
	}
	if unit := repeatedUnit(word); unit != "" {
		return slices.Repeat(pronounce(unit), len(word)/len(unit)), true
	}
	if phones, ok := compound(word); ok {
		return phones, true
	}
	return lexicon.Derive(word, compound)
}

// pronounceContraction joins what stands on either side of an apostrophe.
func pronounceContraction(stem, clitic string) []lexicon.Phone {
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

// shortenRuns shortens a letter that is drawn out, as in "sooo" and "goooood".
func shortenRuns(word string) string {
	var single, double []byte // each long run cut to one letter, and to two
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

// spell returns the names of lower-case letters, with the main stress on the last.
func spell(letters string) []lexicon.Phone {
	var names strings.Builder
	for _, letter := range letters[:len(letters)-1] {
		names.WriteString(letterNames[letter-'a'])
	}
	names.WriteString(strings.Replace(letterNames[letters[len(letters)-1]-'a'], "2", "1", 1))
	return phonesOf(names.String())
}
