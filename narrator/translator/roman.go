package translator

import "strings"

// roman reads the numerals of "Henry VIII" and "Chapter IV".
func (r *reader) roman() bool {
	numeral, clitic, _ := strings.Cut(r.at(0).text, "'")
	n, before := romanValue(numeral), r.at(-1)
	if n == 0 || clitic != "" && clitic != "s" || r.at(1).joined && r.at(1).kind == digits {
		return false
	}
	// "I" is nearly always the pronoun, unless its clause ends here.
	notPronoun := numeral != "I" || r.at(1).kind != letters && clitic == ""
	switch {
	case oneOf(before.lower, "chapter part volume book act scene section war phase type class level mark appendix") &&
		(notPronoun || before.lower == "war" && r.at(-2).lower == "world"):
		r.say(numberName(n))
	case before.capitalized() && oneOf(before.lower, monarchs) && numeral != "L" &&
		(notPronoun || oneOf(r.at(-2).lower, "king queen pope emperor")):
		r.say("the " + ordinal(numberName(n)))
	case len(numeral) > 1 && !oneOf(numeral, "XX XXX XL LX LI LIV"):
		r.say(numberName(n))
	default:
		return false
	}
	if clitic != "" {
		r.pluralize()
	}
	r.i++
	return true
}

const monarchs = "alexander alfonso benedict boniface catherine charles clement constantine edward elizabeth ferdinand " +
	"francis frederick george gregory gustav henry innocent ivan james john joseph leo leopold louis ludwig mary " +
	"napoleon nicholas otto paul peter philip pius ramses richard urban wilhelm william"

// romanValue returns the number from 1 to 89 that capitals make, or 0.
func romanValue(text string) int {
	for t, ten := range [...]string{"", "X", "XX", "XXX", "XL", "L", "LX", "LXX", "LXXX"} {
		if rest, ok := strings.CutPrefix(text, ten); ok {
			for u, unit := range [...]string{"", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"} {
				if rest == unit {
					return 10*t + u
				}
			}
		}
	}
	return 0
}
