package translator

import "cmp"

// A noun has a singular and a plural. An empty plural means the singular with an s.
type noun struct{ one, many string }

func (u noun) formFor(n number) string {
	switch {
	case n.one():
		return u.one
	case u.many == "":
		return u.one + "s"
	}
	return u.many
}

var units = map[string]noun{
	"mm": {one: "millimeter"}, "cm": {one: "centimeter"}, "km": {one: "kilometer"}, "ft": {"foot", "feet"},
	"mi": {one: "mile"}, "yd": {one: "yard"}, "mg": {one: "milligram"}, "kg": {one: "kilogram"},
	"lb": {one: "pound"}, "lbs": {one: "pound"}, "oz": {one: "ounce"}, "ml": {one: "milliliter"},
	"ms": {one: "millisecond"}, "sec": {one: "second"}, "min": {one: "minute"}, "hr": {one: "hour"}, "hrs": {one: "hour"},
	"mph": rate("mile", "hour"), "db": {one: "decibel"},
	"hz": {"hertz", "hertz"}, "khz": {"kilohertz", "kilohertz"}, "mhz": {"megahertz", "megahertz"}, "ghz": {"gigahertz", "gigahertz"},
	"kb": {one: "kilobyte"}, "mb": {one: "megabyte"}, "gb": {one: "gigabyte"}, "tb": {one: "terabyte"},
	"°": {one: "degree"}, "¢": {one: "cent"},
	"ns": {one: "nanosecond"}, "kw": {one: "kilowatt"}, "kwh": {one: "kilowatt hour"}, "kcal": {one: "kilocalorie"},
	"kib": {one: "kilobyte"}, "mib": {one: "megabyte"}, "gib": {one: "gigabyte"},
	"kbit": {one: "kilobit"}, "mbit": {one: "megabit"}, "gbit": {one: "gigabit"},
	"kph": rate("kilometer", "hour"), "fps": rate("frame", "second"), "bpm": rate("beat", "minute"), "dpi": rate("dot", "inch"),
	"bps": rate("bit", "second"), "kbps": rate("kilobit", "second"), "mbps": rate("megabit", "second"),
}

func rate(one, per string) noun { return noun{one + " per " + per, one + "s per " + per} }

// letterUnits are so short that they count as units only beside the slash of a rate.
var letterUnits = map[string]noun{
	"m": {one: "meter"}, "g": {one: "gram"}, "l": {one: "liter"}, "dl": {one: "deciliter"}, "gal": {one: "gallon"}, "w": {one: "watt"},
	"s": {one: "second"}, "h": {one: "hour"}, "wk": {one: "week"}, "mo": {one: "month"}, "yr": {one: "year"},
}

// divisor returns the name of what follows a slash at n in a rate, or "".
func (r *reader) divisor(n int) string {
	t := r.at(n + 1)
	switch {
	case !r.at(n).in("/") || t.kind != letters:
		return ""
	case oneOf(t.lower, "second minute hour day night week month year mile liter litre gallon inch person head line frame pixel"):
		return t.lower
	}
	return cmp.Or(units[t.lower].one, letterUnits[t.lower].one)
}

// unitHere returns the unit of measure that the current token stands for, if any.
func (r *reader) unitHere() (noun, bool) {
	if u, ok := letterUnits[r.at(0).lower]; ok && r.divisor(1) != "" {
		return u, true
	}
	name := r.at(0).lower
	if oneOf(r.at(0).text, "Mb Gb") && r.divisor(1) != "" { // data rates are in bits
		name += "it"
	}
	u, ok := units[name]
	return u, ok
}

// per reads the slash of a rate and what follows it, after an amount: 80 km/h, $5/month, 50 frames/s.
func (r *reader) per() bool {
	name := r.divisor(0)
	if name == "" || r.at(-2).kind != digits && r.afterAmount != r.i {
		return false
	}
	r.say("per " + name)
	r.i += 2
	r.afterAmount = r.i
	return true
}

// shorthands are the words that are written with a slash.
var shorthands = map[string]string{"w/": "with", "w/o": "without", "c/o": "care of", "b/w": "black and white"}

// slashed reads a shorthand, or the first unit of a rate that has no number: "in km/h".
func (r *reader) slashed() bool {
	t := r.at(0)
	if !r.joined(1, "/") || t.joined && r.at(-1).in("/.") {
		return false
	}
	written, length := t.lower+"/", 2
	if r.at(2).joined {
		written, length = written+r.at(2).lower, 3
	}
	if words, ok := shorthands[written]; ok {
		r.say(words)
		r.i += length
		return true
	}
	u, ok := r.unitHere()
	if !ok || r.divisor(1) == "" || len(t.text) == 1 && written != "m/s" || oneOf(t.lower, "hr min sec") {
		return false
	}
	r.say(u.formFor(number{}))
	r.i++
	r.afterAmount = r.i
	return true
}

// unit reads a number, just taken, if a unit of measure follows it.
func (r *reader) unit(n number) bool {
	t := r.at(0)
	u, ok := r.unitHere()
	if !ok || t.text == "Ms" || t.kind == symbol && r.at(1).joined && r.at(1).kind == digits {
		return false
	}
	r.say(n.name() + " " + u.formFor(n))
	r.i++
	if scale := map[string]string{"C": "celsius", "F": "fahrenheit"}[r.at(0).text]; t.text == "°" && scale != "" {
		r.say(scale)
		r.i++
	}
	if t.kind == letters && r.at(1).kind == letters && !r.at(1).capitalized() {
		r.skipDot()
	}
	return true
}
