package translator

import "strings"

type currency struct{ unit, cent noun }

var (
	dollar = currency{noun{one: "dollar"}, noun{one: "cent"}}
	euro   = currency{noun{one: "euro"}, noun{one: "cent"}}
	pound  = currency{noun{one: "pound"}, noun{"penny", "pence"}}
	yen    = currency{unit: noun{"yen", "yen"}}
	dmark  = currency{noun{one: "mark"}, noun{one: "pfennig"}}
	franc  = currency{unit: noun{one: "franc"}}

	currencies = map[string]currency{
		"$": dollar, "USD": dollar, "€": euro, "EUR": euro, "£": pound, "GBP": pound, "UKP": pound,
		"¥": yen, "JPY": yen, "DM": dmark, "DEM": dmark, "CHF": franc,
	}
)

// magnitudes are the suffixes of a large sum.
var magnitudes = map[string]string{
	"k": "thousand", "m": "million", "mm": "million", "mn": "million", "mln": "million", "mil": "million", "mio": "million",
	"b": "billion", "bn": "billion", "bln": "billion", "bil": "billion", "t": "trillion", "tn": "trillion", "trn": "trillion",
}

// money reads a sum whose currency comes first: $4.50, £3 million, €5m, $5-10, DM 20.
func (r *reader) money() bool {
	c, ok := currencies[r.at(0).text]
	if !ok {
		return false
	}
	var n number
	switch cents := r.digitsAfter(1, "."); {
	case cents != "":
		n = number{whole: "0", fraction: cents}
		r.i += 3
	case r.at(1).kind == digits:
		r.i++
		n = r.amount()
	default:
		return false
	}
	if r.digitsAfter(0, "-") != "" {
		r.say(n.name() + " to")
		r.i++
		n = r.amount()
	}
	r.sayMoney(n, r.magnitude(), c)
	return true
}

// price reads a sum whose currency comes last: 7$, 4,50 DM, 2bn EUR, 50p.
func (r *reader) price() bool {
	start := r.i
	labelled := r.at(0).joined && r.at(-1).kind == letters
	n, scale := r.amount(), r.magnitude()
	t := r.at(0)
	c, ok := currencies[t.text]
	if t.text == "p" && t.joined && r.i == start+1 && len(n.whole) == 2 && !r.joined(1, ".") {
		n, c, ok = number{whole: "0", fraction: n.whole}, pound, true
	}
	if !ok || labelled || r.at(1).kind == digits && (r.at(1).joined || t.kind == letters) {
		r.i = start
		return false
	}
	r.i++
	r.sayMoney(n, scale, c)
	return true
}

// amount takes a number whose cents may follow a comma.
func (r *reader) amount() number {
	n := r.number()
	if cents := r.digitsAfter(0, ","); n.fraction == "" && len(cents) == 2 && r.digitsAfter(2, ",") == "" {
		n.fraction = cents
		r.i += 2
	}
	return n
}

// magnitude takes the "million" or "m" of a sum, if it has one. The T of "$5 T-shirt" does not count.
func (r *reader) magnitude() string {
	t := r.at(0)
	name := magnitudes[t.lower]
	switch {
	case oneOf(t.lower, "thousand million billion trillion"):
		name = t.lower
	case name == "", !t.joined && len(t.text) == 1 && (r.joined(1, "-&") || r.at(1).kind == letters && t.lower != "m"):
		return ""
	}
	r.i++
	return name
}

func (r *reader) sayMoney(n number, magnitude string, c currency) {
	r.afterAmount = r.i
	switch {
	case magnitude != "":
		r.say(n.name() + " " + magnitude + " " + c.unit.formFor(number{}))
	case len(n.fraction) == 2 && c.cent.one != "":
		whole, cents := number{whole: n.whole}, number{whole: strings.TrimLeft(n.fraction, "0")}
		if whole.whole != "0" || cents.whole == "" {
			r.say(whole.name() + " " + c.unit.formFor(whole))
		}
		if cents.whole != "" {
			r.say(cents.name() + " " + c.cent.formFor(cents))
		}
	default:
		r.say(n.name() + " " + c.unit.formFor(n))
	}
}
