package translator

// spokenSymbols are read wherever they stand alone. In a row, as in a line of = signs, they are ornament.
var spokenSymbols = map[string]string{
	"&": "and", "%": "percent", "×": "times", "÷": "divided by", "±": "plus or minus", "°": "degrees",
	"©": "copyright", "§": "section", "¢": "cents",
}

// operators are read only between two things.
var operators = map[string]string{"+": "plus", "=": "equals", "@": "at"}

// arithmetic is read only between two numbers.
var arithmetic = map[string]string{"*": "times", "<": "is less than", ">": "is greater than", "^": "to the power", "/": "over"}

// symbol reads a mark as a word or a pause, or skips it.
func (r *reader) symbol() {
	t, before, after := r.at(0), r.at(-1), r.at(1)
	r.i++
	operand := func(t token) bool { return t.kind == letters || t.kind == digits }
	repeated := before.text == t.text || after.text == t.text
	glued := t.joined && after.joined && operand(before) && operand(after)
	sign := !t.spaced && (!t.joined || before.in("(=[")) && (after.kind == digits || r.at(1).kind == digits && after.in(".$£€"))
	switch {
	case t.text == "-" && sign:
		r.say("minus")
	case t.text == "-" && t.joined && before.kind == digits && after.joined && after.in("$£€"):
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
	case t.text == "." && glued && (!after.capitalized() || after.capitals() && len(after.text) > 1):
		r.say("dot")
	case t.text == "." && glued && (len(before.text) == 1 || len(after.text) == 1):
		// an initial, or Ph.D.
	case t.in(".?!,") || t.text == unfinished:
		r.pause(t.text)
	case t.text == ";", t.text == ":" && !after.in("/"):
		r.pause(",")
	case t.in("-()[]"):
		r.pause("-")
	case t.text == "#" && after.kind == digits && !repeated:
		r.say("number")
	case t.text == "+" && (sign || t.joined && (before.text == "C" || before.in("+") && r.at(-3).text == "C")):
		r.say("plus")
	case repeated:
	case before.kind == digits && after.kind == digits && arithmetic[t.text] != "":
		r.say(arithmetic[t.text])
	case (operand(before) || before.in(")")) && (operand(after) || after.in("(-$")) && operators[t.text] != "":
		r.say(operators[t.text])
	case operand(before) || operand(after):
		r.say(spokenSymbols[t.text])
	}
}
