package translator

import (
	"slices"
	"strings"
)

// A number is digits, perhaps with commas between the thousands and a decimal point.
type number struct {
	whole, fraction string
	grouped         bool
}

func (n number) one() bool   { return n == number{whole: "1"} }
func (n number) plain() bool { return !n.grouped && n.fraction == "" }

func (n number) name() string {
	if n.fraction == "" {
		return cardinal(n.whole)
	}
	return cardinal(n.whole) + " point " + oneByOne(n.fraction)
}

// number takes the number that starts at the current token.
func (r *reader) number() number {
	n := number{whole: r.at(0).text}
	r.i++
	for short := len(n.whole) <= 3; short && len(r.digitsAfter(0, ",")) == 3; r.i += 2 {
		n.whole, n.grouped = n.whole+r.at(1).text, true
	}
	n.fraction = r.digitsAfter(0, ".")
	if n.fraction != "" {
		r.i += 2
	}
	return n
}

// numeric reads whatever starts with a digit.
func (r *reader) numeric() {
	if r.date() || r.clock() || r.telephone() || r.version() || r.fraction() || r.dayOfMonth() || r.model() || r.price() {
		return
	}
	before, labelled := r.at(-1), r.at(0).joined && r.at(-1).kind == letters
	n := r.number()
	suffix, v := r.at(0), value(n.whole)
	if !suffix.joined {
		suffix = token{}
	}
	switch {
	case n.fraction == "" && suffix.lower == ordinalSuffix(n.whole):
		r.say(ordinal(n.name()))
		r.i++
		r.skipDot()
		if r.at(0).capitalized() && month(r.at(0).lower) > 0 {
			r.monthName()
		}
	case n.plain() && v > 0 && v%10 == 0 && (suffix.lower == "s" || suffix.in("'") && r.at(1).lower == "s" && r.at(1).joined):
		r.decade(n)
	case !labelled && r.unit(n):
	case n.plain() && v >= 1000 && n.whole[0] != '0' && (labelled || r.isYear(v, before) || oneOf(before.lower, brands)):
		r.say(inPairs(v))
	case n.plain() && 1 <= v && v <= 31 && (before.capitalized() || before.in(".")) && month(r.last().text) > 0:
		r.say(ordinal(numberName(v)))
	case len(suffix.text) > 1 && suffix.lower != "mm" && magnitudes[suffix.lower] != "":
		r.say(n.name() + " " + magnitudes[suffix.lower])
		r.i++
	case !n.grouped && len(n.whole) > 9:
		r.longDigits(n.whole)
		if n.fraction != "" {
			r.say("point " + oneByOne(n.fraction))
		}
	default:
		r.say(n.name())
	}
	if !before.in("-") {
		r.afterNumber(v)
	}
}

// afterNumber reads what means something else beside a number: 5st, 640x256, 10-20, 7 - 3.
func (r *reader) afterNumber(n int) {
	t, between := r.at(0), r.at(1).kind == digits && r.at(0).joined == r.at(1).joined
	dash := between && t.in("-") && r.digitsAfter(2, "-") == ""
	switch {
	case t.joined && t.text == "s" && r.at(-1).kind == digits && (len(r.at(-1).text) > 2 || r.at(-1).joined && r.at(-2).kind == letters): // MP3s
		r.pluralize()
	case r.joined(0, "'") && r.at(1).joined && r.at(1).text == "s":
		r.pluralize()
		r.i++
	case r.joined(0, ".") && r.at(1).joined && r.at(1).lower == "x":
		r.say("point")
	case r.joined(0, "+") && (t.spaced && r.at(1).kind != digits || r.joined(1, ".,;)")):
		r.say("plus")
	case t.joined && t.kind == letters && len(t.text) == 2 && r.at(-1).kind == digits:
		r.spell(t.lower)
	case between && t.lower == "x" && n != 0:
		r.say("by")
	case dash && (t.joined || n >= 1000):
		r.say("to")
	case dash:
		r.say("minus")
	default:
		return
	}
	r.i++
}

// isYear reports whether a number of four digits, just taken, is a year rather than an amount.
func (r *reader) isYear(n int, before token) bool {
	if n < 1010 || n > 2099 {
		return false
	}
	next := r.at(0)
	counted := next.kind == letters && !next.capitalized() && classOf(next.lower) == content &&
		(strings.HasSuffix(next.lower, "s") || oneOf(next.lower, "people men women feet"))
	return !counted && !next.in("%") || oneOf(before.lower, "in since year copyright ©")
}

// decade reads the "s" of "1980s" or "80's".
func (r *reader) decade(n number) {
	if v := value(n.whole); v > 1000 {
		r.say(inPairs(v))
	} else {
		r.say(n.name())
	}
	r.pluralize()
	if r.at(0).in("'") {
		r.i++
	}
	r.i++
}

// longDigits reads digits one by one, with a breath after every few.
func (r *reader) longDigits(digits string) {
	for group := range slices.Chunk([]byte(digits), 4) {
		r.say(oneByOne(string(group)))
		r.pause("-")
	}
}
