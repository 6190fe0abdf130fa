package translator

import "strings"

// telephone reads 555-0123 and 800-555-0123.
func (r *reader) telephone() bool {
	groups := []string{r.at(0).text, r.digitsAfter(1, "-")}
	if len(groups[1]) == 3 {
		groups = append(groups, r.digitsAfter(3, "-"))
	}
	if last := groups[len(groups)-1]; len(groups[0]) != 3 || len(last) != 4 || len(groups) == 2 && strings.HasSuffix(last, "00") {
		return false
	}
	for _, g := range groups {
		r.longDigits(g)
	}
	r.i += 2*len(groups) - 1
	return true
}

// version reads a version number of three or more parts, such as 1.3.2.
func (r *reader) version() bool {
	if r.digitsAfter(1, ".") == "" || r.digitsAfter(3, ".") == "" {
		return false
	}
	r.say(cardinal(r.at(0).text))
	for r.i++; r.digitsAfter(0, ".") != ""; r.i += 2 {
		r.say("point " + cardinal(r.at(1).text))
	}
	return true
}

// followsVersionCue reports whether the word before is one that a version's number follows.
func (r *reader) followsVersionCue() bool {
	before := r.at(-1)
	if before.in(":") {
		before = r.at(-2)
	}
	return oneOf(before.lower, "v version versions kickstart kick ks workbench wb os amigaos amigados dos")
}

// fraction reads 3/4 and the like, also after a whole number.
func (r *reader) fraction() bool {
	top, bottom := value(r.at(0).text), value(r.digitsAfter(1, "/"))
	if top < 1 || top >= bottom || bottom > 10 && !oneOf(r.at(2).text, "16 32 64 100") || r.joined(3, "/") || r.joined(-1, "/") {
		return false
	}
	if r.digitsAfter(3, ".") != "" || r.followsVersionCue() || top%2 == 0 && bottom%4 == 0 && bottom != 100 { // 16/32 bit, 6/8 time
		return false
	}
	if r.at(-1).kind == digits {
		r.say("and")
	}
	r.say(numberName(top))
	switch bottom {
	case 2:
		r.say("half")
	case 4:
		r.say("quarter")
	default:
		r.say(ordinal(strings.TrimPrefix(numberName(bottom), "one ")))
	}
	if top > 1 {
		r.pluralize()
	}
	r.i += 3
	return true
}
