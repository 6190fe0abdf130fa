package translator

import "strings"

// A noun has a name for one and a name for any other number.
type noun struct{ one, many string }

func (u noun) after(n number) string {
	switch {
	case n.one():
		return u.one
	case u.many == "":
		return u.one + "s"
	}
	return u.many
}

var currencies = map[string]struct{ unit, cent noun }{
	"$": {noun{one: "dollar"}, noun{one: "cent"}},
	"€": {noun{one: "euro"}, noun{one: "cent"}},
	"£": {noun{one: "pound"}, noun{"penny", "pence"}},
	"¥": {unit: noun{"yen", "yen"}},
}

// money reads $4.50, £3 million and €5m.
func (r *reader) money() bool {
	c, ok := currencies[r.at(0).text]
	if !ok {
		return false
	}
	var n number
	if cents := r.digitsAfter(1, "."); cents != "" {
		n = number{whole: "0", fraction: cents}
		r.i += 3
	} else if r.at(1).kind == digits {
		r.i++
		n = r.number()
	} else {
		return false
	}
	scale := r.at(0).lower
	if r.at(0).joined {
		scale = map[string]string{"k": "thousand", "m": "million", "b": "billion", "bn": "billion"}[scale]
	}
	switch {
	case oneOf(scale, "thousand million billion trillion"):
		r.say(n.name() + " " + scale + " " + c.unit.after(number{}))
		r.i++
	case len(n.fraction) == 2 && c.cent.one != "":
		whole, cents := number{whole: n.whole}, number{whole: strings.TrimLeft(n.fraction, "0")}
		if whole.whole != "0" || cents.whole == "" {
			r.say(whole.name() + " " + c.unit.after(whole))
		}
		if cents.whole != "" {
			r.say(cents.name() + " " + c.cent.after(cents))
		}
	default:
		r.say(n.name() + " " + c.unit.after(n))
	}
	return true
}

var units = map[string]noun{
	"mm": {one: "millimeter"}, "cm": {one: "centimeter"}, "km": {one: "kilometer"}, "ft": {"foot", "feet"},
	"mi": {one: "mile"}, "yd": {one: "yard"}, "mg": {one: "milligram"}, "kg": {one: "kilogram"},
	"lb": {one: "pound"}, "lbs": {one: "pound"}, "oz": {one: "ounce"}, "ml": {one: "milliliter"},
	"ms": {one: "millisecond"}, "sec": {one: "second"}, "min": {one: "minute"}, "hr": {one: "hour"}, "hrs": {one: "hour"},
	"mph": {"mile per hour", "miles per hour"}, "db": {one: "decibel"},
	"hz": {"hertz", "hertz"}, "khz": {"kilohertz", "kilohertz"}, "mhz": {"megahertz", "megahertz"}, "ghz": {"gigahertz", "gigahertz"},
	"kb": {one: "kilobyte"}, "mb": {one: "megabyte"}, "gb": {one: "gigabyte"}, "tb": {one: "terabyte"},
	"°": {one: "degree"}, "¢": {one: "cent"}, "€": {one: "euro"}, "$": {one: "dollar"},
}

// unit reads a number, just taken, if a unit of measure follows it.
func (r *reader) unit(n number) bool {
	t := r.at(0)
	u, ok := units[t.lower]
	if !ok || t.text == "Ms" || t.kind == symbol && r.at(1).joined && r.at(1).kind == digits {
		return false
	}
	r.say(n.name() + " " + u.after(n))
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
