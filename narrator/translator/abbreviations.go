package translator

import "strings"

// A use is where an abbreviation stands.
type use uint8

const (
	anywhere use = iota
	beforeName
	beforeNumber
)

type abbreviation struct {
	words     string
	use       use
	ambiguous bool // also a word, so it needs its dot and a capital or a number
}

var abbreviations = map[string]abbreviation{
	"mr": {"mister", beforeName, false}, "mrs": {"missus", beforeName, false}, "ms": {"miz", beforeName, false},
	"dr": {"doctor", beforeName, false}, "prof": {"professor", beforeName, false}, "st": {"saint", beforeName, false},
	"mt": {"mount", beforeName, false}, "capt": {"captain", beforeName, false}, "sgt": {"sergeant", beforeName, false},
	"lt": {"lieutenant", beforeName, false}, "vs": {"versus", beforeName, false}, "cf": {"compare", beforeName, false},
	"gen": {"general", beforeName, true}, "col": {"colonel", beforeName, true}, "rev": {"reverend", beforeName, true},
	"gov": {"governor", beforeName, true}, "sen": {"senator", beforeName, true}, "rep": {"representative", beforeName, true},

	"jr": {words: "junior"}, "sr": {words: "senior"}, "esq": {words: "esquire"}, "etc": {words: "et cetera"},
	"inc": {words: "incorporated"}, "ltd": {words: "limited"}, "corp": {words: "corporation"},
	"bros": {words: "brothers"}, "dept": {words: "department"}, "approx": {words: "approximately"},
	"misc": {words: "miscellaneous"}, "ave": {words: "avenue"}, "blvd": {words: "boulevard"}, "rd": {words: "road"},
	"lb": {words: "pound"}, "lbs": {words: "pounds"}, "oz": {"ounces", beforeNumber, true},
	"co": {"company", anywhere, true}, "viz": {words: "namely"},

	"no": {"number", beforeNumber, true}, "nos": {"numbers", beforeNumber, true}, "fig": {"figure", beforeNumber, true},
	"vol": {"volume", beforeNumber, true}, "ch": {"chapter", beforeNumber, true}, "pp": {"pages", beforeNumber, true},
	"p": {"page", beforeNumber, true},

	"jan": {"january", beforeNumber, true}, "feb": {words: "february"}, "mar": {"march", beforeNumber, true},
	"apr": {words: "april"}, "jun": {"june", beforeNumber, true}, "jul": {words: "july"}, "aug": {words: "august"},
	"sep": {words: "september"}, "sept": {words: "september"}, "oct": {words: "october"}, "nov": {words: "november"},
	"dec": {"december", beforeNumber, true},
	"mon": {"monday", anywhere, true}, "tue": {words: "tuesday"}, "tues": {words: "tuesday"},
	"thu": {words: "thursday"}, "thurs": {words: "thursday"}, "fri": {words: "friday"},
}

// latinAbbreviations holds e.g. and i.e. by their first letters.
var latinAbbreviations = map[string]string{"e": "for example", "i": "that is"}

// afterName holds what a title means at the end of an address.
var afterName = map[string]string{"st": "street", "dr": "drive"}

// abbreviation reads "Dr.", "No. 5" and their kin.
func (r *reader) abbreviation() bool {
	t := r.at(0)
	if isLatinAbbreviation(r.tokens, r.i) {
		r.say(latinAbbreviations[t.lower])
		r.i += 3
		r.skipDot()
		return true
	}
	a, ok := abbreviations[t.lower]
	if !ok || t.joined && r.at(-1).kind == digits {
		return false
	}
	dotted, next := r.joined(1, "."), r.at(1)
	if dotted {
		next = r.at(2)
	}
	switch {
	case a.use == beforeNumber:
		ok = next.kind == digits && (dotted || t.capitalized() && month(a.words) > 0)
	case a.ambiguous:
		ok = dotted && t.capitalized() && (a.use == anywhere || next.capitalized())
	case t.text == "ms":
		ok = false
	case t.capitals():
		ok = dotted || next.kind == letters && oneOf(t.lower, "mr mrs dr vs") || t.lower == "etc"
	}
	if !ok {
		return false
	}
	street, ok := afterName[t.lower]
	if before := r.at(-1); ok && !next.capitalized() && (before.capitalized() && !opensSentence(before) || oneOf(before.lower, "st nd rd th")) {
		a.words = street
	}
	r.say(a.words)
	r.i++
	r.skipDot()
	return true
}

// initials reads "U.S.A." and the "J." of "J. Smith".
func (r *reader) initials() bool {
	n := 0
	for r.at(n).kind == letters && len(r.at(n).text) == 1 && (n == 0 || r.at(n).joined) && r.joined(n+1, ".") {
		n += 2
	}
	if n == 0 || n == 2 && !isInitial(r.tokens, r.i) && (!r.at(2).joined || len(r.at(2).text) != 1 || r.at(2).kind != letters) {
		return false
	}
	var run strings.Builder
	for i := 0; i < n; i += 2 {
		run.WriteString(r.at(i).lower)
	}
	rest, plural := r.at(n).text, false
	if r.at(0).capitalized() && (n > 2 || len(rest) > 1) { // C.D.s
		rest, plural = strings.CutSuffix(rest, "s")
	}
	last := r.at(n).joined && r.at(n).kind == letters && len(rest) <= 1 // with no dot after it
	if last {
		run.WriteString(strings.ToLower(rest))
		n++
	}
	r.spell(run.String())
	if last && plural {
		r.pluralize()
	}
	r.i += n
	return true
}

// skipDot passes an abbreviation's dot. A sentence that ends there still gets its falling pitch.
func (r *reader) skipDot() {
	if r.joined(0, ".") {
		r.i++
	}
}
