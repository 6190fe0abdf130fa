package translator

import (
	_ "embed" // for the table
	"strings"
	"sync"

	"github.com/lorraine/lorraine/narrator/translator/internal/lexicon"
)

//go:embed homographs.txt
var homographText string

// A homograph has one pronunciation as a noun or adjective and another as a verb.
type homograph struct {
	noun, verb  string
	usuallyVerb bool
}

var homographs = sync.OnceValue(readHomographs)

func readHomographs() map[string]homograph {
	table := make(map[string]homograph, 128)
	for row := range rows(homographText) {
		verb, usual := strings.CutPrefix(row[2], "*")
		table[row[0]] = homograph{strings.TrimPrefix(row[1], "*"), verb, usual}
	}
	return table
}

// A wordContext is one word among its neighbours.
type wordContext struct {
	words []word
	i     int
}

func (p wordContext) at(n int) word {
	if i := p.i + n; 0 <= i && i < len(p.words) {
		return p.words[i]
	}
	return word{class: pause}
}

// before returns the word before, looking past adverbs.
func (p wordContext) before() word {
	n := -1
	for n > -3 && oneOf(p.at(n).text, "not never always often also just still already ever really only all both now") {
		n--
	}
	return p.at(n)
}

// near reports whether one of the listed words is within three places.
func (p wordContext) near(list string) bool {
	for n := -3; n <= 3; n++ {
		if n != 0 && oneOf(p.at(n).text, list) {
			return true
		}
	}
	return false
}

// followsVerbCue reports whether the word before is one that a verb follows.
func (p wordContext) followsVerbCue() bool {
	before := p.before()
	return before.class == subject || before.class == modal || oneOf(before.text, "to please let's who") ||
		before.class == negative && !oneOf(before.text, "isn't aren't wasn't weren't ain't")
}

// isVerb guesses from its neighbours whether the word is a verb.
func (p wordContext) isVerb(usually bool) bool {
	before, after := p.before(), p.at(1)
	objectFollows := after.class == determiner || after.class == object || oneOf(after.text, "it you this these those")
	switch {
	case before.class == determiner, strings.HasSuffix(before.text, "'s") && before.text != "let's":
		return false
	case p.followsVerbCue():
		return true
	case before.class == preposition, before.class == be, oneOf(before.text, "no any some every each this very too so her"):
		return false
	case objectFollows:
		return true
	case after.text == "of", after.class == be, before.class == have:
		return false
	case strings.HasSuffix(p.at(0).text, "s") && (after.text == "in" || oneOf(after.text, "here there with on near alone")):
		return usually || p.at(0).text == "lives"
	}
	return usually
}

// isTown reports whether the word is a name that stands alone after "in" or the like.
func (p wordContext) isTown() bool {
	return p.at(0).capital && !p.at(1).capital && !p.at(-1).capital && oneOf(p.at(-1).text, "in to from near")
}

// chooseHomographs corrects the words whose sound depends on their neighbours.
func chooseHomographs(words []word) {
	for i := range words {
		p := wordContext{words, i}
		if phones := p.bySense(); phones != "" {
			words[i].phones = phonesOf(phones)
		} else if phones := p.byGrammar(); phones != nil {
			words[i].phones = phones
		}
	}
}

func (p wordContext) byGrammar() []lexicon.Phone {
	text := p.at(0).text
	h, ok := homographs()[text]
	plural := !ok && text != "houses"
	if plural {
		h, ok = homographs()[strings.TrimSuffix(text, "s")]
	}
	if !ok {
		return nil
	}
	phones := phonesOf(h.noun)
	if p.isVerb(h.usuallyVerb || text == "closes") {
		phones = phonesOf(h.verb)
	}
	if plural {
		return lexicon.Plural(phones)
	}
	return phones
}

// bySense settles the words that tense or meaning decides. For others it returns "".
func (p wordContext) bySense() string {
	either := func(condition bool, yes, no string) string {
		if condition {
			return yes
		}
		return no
	}
	before, after := p.before(), p.at(1)
	switch p.at(0).text {
	case "read":
		past := before.class == have || before.class == be || oneOf(before.text, "he she it well haven't hasn't hadn't") ||
			before.class == subject && (p.at(-2).class == have || p.near("yesterday ago last once"))
		return either(past && p.at(-2).class != modal || before.class == be || before.class == have, "REH1D", "RIY1D")
	case "lead":
		metal := oneOf(after.text, "pipe pipes pencil pencils paint poisoning weight weights balloon") ||
			before.text == "of" || p.near("zinc tin copper iron gold heavy molten")
		return either(metal && !p.followsVerbCue(), "LEH1D", "LIY1D")
	case "polish":
		named := p.at(0).capital && (p.i > 0 || !p.isVerb(false))
		national := oneOf(after.text, "version language translation catalog locale keymap people")
		return either((named || national) && !oneOf(before.text, "shoe boot nail floor furniture"), "POW1LIHSH", "PAA1LIHSH")
	case "nice":
		return either(p.isTown(), "NIY1S", "")
	case "reading":
		return either(p.isTown(), "REH1DIHNX", "")
	case "wound":
		return either(oneOf(after.text, "up down around round through"), "WAW1ND", "WUW1ND")
	case "bow":
		return either(p.near("arrow arrows tie violin ribbon string"), "BOW1", "BAW1")
	case "bass":
		return either(p.near("fish fishing sea lake caught"), "BAE1S", "BEY1S")
	case "minute":
		tiny := oneOf(before.text, "very so") || oneOf(after.text, "amount amounts detail details particles quantities")
		return either(tiny, "MAYNUW1T", "MIH1NAXT")
	case "used":
		return either(after.text == "to" && (before.class != be || p.at(2).class != content), "YUW1ST", "YUW1ZD")
	case "content":
		return either(before.class == be, "KAXNTEH1NT", "")
	case "live":
		return either(oneOf(after.text, "wire wires music show broadcast concert performance"), "LAY1V", "")
	}
	return ""
}
