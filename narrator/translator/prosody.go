package translator

import (
	"slices"
	"strings"

	"github.com/lorraine/lorraine/narrator/translator/internal/lexicon"
)

// The stress digits, after the advice in the narrator's manual.
const (
	unaccented    = 0
	secondary     = 2
	lightAccent   = 3
	verbAccent    = 4
	contentAccent = 5
	strongAccent  = 6
	exclaimAccent = 8
)

// placeStress gives each word its accent and each sentence its tune.
func placeStress(words []word) {
	start := 0
	for i, w := range words {
		if w.class != pause {
			words[i].accent = wordContext{words, i}.accent()
			continue
		}
		phrase := words[start:i]
		start = i + 1
		if !slices.ContainsFunc(phrase, func(w word) bool { return w.accent != unaccented }) {
			last := len(phrase) - 1
			for last > 0 && (phrase[last].class == object || phrase[last].text == "it") { // Do it.
				last--
			}
			phrase[last].accent = verbAccent
		}
		switch {
		case w.text == "!":
			exclaim(phrase)
			words[i].text = "."
		case w.text == "?" && isWhQuestion(words[:i]):
			words[i].text = "."
		}
	}
}

func (p wordContext) accent() int {
	last := p.at(1).class == pause
	switch p.at(0).class {
	case content:
		if p.followsVerbCue() && !last {
			return verbAccent
		}
		return contentAccent
	case quantifier:
		return strongAccent
	case exclamation:
		if last {
			return exclaimAccent
		}
		return contentAccent
	case negative:
		return verbAccent
	case question:
		if last || p.at(-1).class == pause {
			return verbAccent
		}
		return unaccented
	case pointer:
		if last {
			return verbAccent
		}
		return lightAccent
	case subject, object:
		return unaccented
	default:
		// A small word that ends a phrase keeps its full form: I know I can.
		if last {
			return verbAccent
		}
		if text := p.at(0).text; text == "that's" || text == "that" && p.at(-1).class == pause { // a demonstrative, not a conjunction
			return lightAccent
		}
		return unaccented
	}
}

// exclaim raises the last accent of a phrase.
func exclaim(phrase []word) {
	for i, w := range slices.Backward(phrase) {
		if w.accent != unaccented {
			phrase[i].accent = exclaimAccent
			return
		}
	}
}

// isWhQuestion reports whether a question asks who, what or why, and so falls in pitch. The last clause that
// opens like a question decides: "When you go, will you call?" rises.
func isWhQuestion(words []word) bool {
	for i, w := range slices.Backward(words) {
		p := wordContext{words, i}
		if w.text == "." || w.text == "?" {
			break
		}
		opens := p.at(-1).class == pause || p.at(-2).class == pause &&
			(p.at(-1).class == preposition || oneOf(p.at(-1).text, "and but so or then well now just"))
		switch {
		case opens && w.class == question:
			return true
		case opens && (w.class == be || w.class == have || w.class == modal || w.class == negative):
			return false
		}
	}
	return false
}

// weakForms are how small words sound without an accent.
var weakForms = map[string]string{"an": "AXN", "of": "AXV", "was": "WAXZ", "can": "KAXN", "than": "DHAXN"}

// write spells words in the narrator's alphabet.
func write(words []word) string {
	var out strings.Builder
	for i, w := range words {
		if w.class == pause {
			out.WriteString(w.text)
			continue
		}
		if i > 0 {
			out.WriteByte(' ')
		}
		// A pause closes every sentence, so there is a next word.
		if next := words[i+1].phones; w.text == "the" && len(next) > 0 && next[0].Vowel() {
			w.phones = phonesOf("DHIY")
		} else if weak, ok := weakForms[w.text]; ok && w.accent == unaccented {
			w.phones = phonesOf(weak)
		}
		w.write(&out)
	}
	return out.String()
}

func (w word) write(out *strings.Builder) {
	for i, p := range w.phones {
		var next lexicon.Phone
		if i+1 < len(w.phones) {
			next = w.phones[i+1]
		}
		switch {
		case p.Bare() == lexicon.AO && next == lexicon.R:
			out.WriteString("OH")
		case p == lexicon.IH && i > 0 && next != lexicon.NX && next != lexicon.R:
			out.WriteString("IX")
		case p.Bare() == lexicon.AX && p.Stressed():
			out.WriteString("AH") // the device allows AX no stress
		default:
			out.WriteString(p.Code())
		}
		switch {
		case w.accent == unaccented:
		case p&lexicon.Primary != 0:
			out.WriteByte(byte('0' + w.accent))
		case p&lexicon.Secondary != 0:
			out.WriteByte('0' + secondary)
		}
	}
}
