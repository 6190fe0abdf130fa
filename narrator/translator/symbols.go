package translator

import "slices"

// spokenSymbols are read wherever they stand alone. In a row, as in a line of = signs, they are ornament.
var spokenSymbols = map[string]string{
	"&": "and", "%": "percent", "×": "times", "÷": "divided by", "±": "plus or minus", "°": "degrees",
	"§": "section", "¢": "cents",
}

// operators are read only between two things.
var operators = map[string]string{"+": "plus", "=": "equals", "@": "at"}

// arithmetic is read only between two numbers.
var arithmetic = map[string]string{"*": "times", "<": "is less than", ">": "is greater than", "^": "to the power"}

// symbol reads a mark as a word or a pause, or skips it.
func (r *reader) symbol() {
	t, before, after := r.at(0), r.at(-1), r.at(1)
	r.i++
	operand := func(t token) bool { return t.kind == letters || t.kind == digits }
	repeated := before.text == t.text || after.text == t.text
	glued := t.joined && after.joined && operand(before) && operand(after)
	sign := !t.spaced && (!t.joined || before.in("(=[")) && (after.kind == digits || r.at(1).kind == digits && after.in(".$£€"))
	switch {
	case t.text == "-" && sign && (!r.joined(1, "-") || !r.at(1).spaced): // not the -2- of a page
		r.say("minus")
	case t.text == "-" && t.joined && (before.kind == digits || r.afterAmount == r.i-1) && after.joined && after.in("$£€"):
		r.say("to")
	case t.text == "-" && glued:
		// a hyphen
	case t.text == "-" && t.joined && t.spaced && before.kind == letters:
		// a hyphen at the end of a line
	case t.text == "." && repeated && after.kind != none:
		r.pause("-")
	case t.text == "." && after.joined && after.kind == digits && !glued:
		r.say("point " + oneByOne(after.text))
		r.i++
	case t.text == "." && glued && (!after.capitalized() || after.capitals() && len(after.text) > 1 || r.inAddress()):
		r.say("dot")
	case t.text == "." && !t.joined && after.joined && after.kind == letters: // .info
		r.say("dot")
	case t.text == ":" && glued && after.kind == letters && (before.capitals() || r.at(-3).capitals() && before.joined):
		// after a device: S:Startup, DF0:Fonts
	case t.text == "." && glued && (len(before.text) == 1 || len(after.text) == 1):
		// an initial, or Ph.D.
	case t.in(".?!,") || t.text == unfinished:
		r.pause(t.text)
	case t.in("•·|") && !t.joined && t.spaced, t.text == ";", t.text == ":" && !after.in("/"):
		r.pause(",")
	case t.in("-()[]"):
		r.pause("-")
	case t.text == "#" && after.kind == digits && !repeated:
		r.say("number")
	case t.text == "+" && (sign || t.joined && (before.text == "C" || before.in("+") && r.at(-3).text == "C")):
		r.say("plus")
	case repeated:
	case t.text == "/" && before.kind == digits && after.kind == digits:
		r.say(r.slashName())
	case before.kind == digits && after.kind == digits && arithmetic[t.text] != "":
		r.say(arithmetic[t.text])
	case (operand(before) || before.in(")")) && (operand(after) || after.in("(-$")) && operators[t.text] != "":
		r.say(operators[t.text])
	case operand(before) || operand(after):
		r.say(spokenSymbols[t.text])
	}
}

// slashName returns the word for a slash, just taken, between two numbers that are no date or fraction.
// In 24/7 and A500/600 the slash is silent.
func (r *reader) slashName() string {
	switch {
	case r.at(1).in("=×*") || r.at(3).in("=") || r.at(-3).in("=×*"):
		return "over"
	case r.joined(-3, ".") && r.at(-2).joined || r.digitsAfter(1, ".") != "": // 1.3/2.0
		return "slash"
	case !r.at(0).joined && !r.at(-2).joined && len(r.at(0).text) <= 2:
		return "over"
	}
	return ""
}

// copyright reads © and (c), once however many ways it is written, and skips (R) and (TM).
func (r *reader) copyright() bool {
	length, inside := 1, ""
	if r.at(0).in("(") && r.at(1).joined && r.joined(2, ")") {
		length, inside = 3, r.at(1).lower
	}
	after, named := r.at(length), r.at(-1).kind == letters
	said := r.last().text == "copyright" || after.lower == "copyright"
	listed := func(letter string) bool { // as the third of (a), (b) and (c)
		return slices.ContainsFunc(r.tokens[:r.i], func(t token) bool { return t.joined && t.lower == letter })
	}
	ownerFollows := after.kind == digits && len(after.text) > 1 || after.capitalized() || after.lower == "by" || after.in("'")
	switch {
	case inside == "tm", inside == "r" && named && r.at(1).capitalized():
	case r.at(0).in("©"), inside == "c" && (said || ownerFollows && !listed("b") && r.at(-1).kind != digits || after.kind == digits && value(after.text) > 1900):
		if !said {
			r.say("copyright")
		}
	default:
		return false
	}
	r.i += length
	return true
}

// inAddress reports whether the current token is in the host's name of an e-mail or web address.
func (r *reader) inAddress() bool {
	for n := 0; r.at(n).joined; n-- {
		if before := r.at(n - 1); before.in("@") || before.lower == "www" || before.in("/") && r.at(n-2).in("/") {
			return true
		}
	}
	return false
}
