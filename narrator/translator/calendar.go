package translator

import (
	"slices"
	"strings"
)

var months = []string{
	"january", "february", "march", "april", "may", "june", "july", "august", "september", "october", "november", "december",
}

// month returns the number of a month whose name or abbreviation is given in lower case, or 0.
func month(name string) int {
	if len(name) == 3 || name == "sept" {
		return slices.IndexFunc(months, func(m string) bool { return strings.HasPrefix(m, name) }) + 1
	}
	return slices.Index(months, name) + 1
}

func isDay(t token) bool {
	return t.kind == digits && len(t.text) <= 2 && 1 <= value(t.text) && value(t.text) <= 31
}

// date reads three parts with the same mark between them: 1985-07-23, 7/23/85, 23.07.1985, 23-Jul-85, Jul-23-85.
func (r *reader) date() bool {
	mark := r.at(1).text
	if !r.joined(1, "-/.") || !r.at(2).joined || r.digitsAfter(3, mark) == "" {
		return false
	}
	d, m, y := r.at(0), r.at(2), r.at(4)
	switch {
	case d.kind == digits && len(d.text) == 4:
		y, d = d, y
	case d.kind == letters:
		m, d = d, m
	case m.kind == letters:
	case mark != "/" && !r.looksLikeDate():
		return false
	case mark == "." && value(m.text) > 12, mark != "." && value(d.text) <= 12: // dates with dots have the day first, and the others the month
		m, d = d, m
	}
	n := month(m.lower)
	if isDay(m) {
		n = value(m.text)
	}
	longer := mark == "." && (r.digitsAfter(5, mark) != "" || r.joined(-1, mark))
	if n < 1 || n > 12 || !isDay(d) || len(y.text) != 2 && value(y.text) < 1000 || longer {
		return false
	}
	r.sayName(months[n-1])
	r.say(ordinal(numberName(value(d.text))))
	r.pause(",")
	if len(y.text) == 2 {
		r.say(pair(value(y.text)))
	} else {
		r.say(inPairs(value(y.text)))
	}
	r.i += 5
	return true
}

// looksLikeDate tells 01.11.93 and 1.3.1993 from the version 1.3.12 and the sequence 10-11-12.
func (r *reader) looksLikeDate() bool {
	first, second, year := r.at(0).text, r.at(2).text, value(r.at(4).text)
	padded := first[0] == '0' || len(first) == 2 && len(second) == 2 && (second[0] == '0' || value(first) > 12)
	return !r.followsVersionCue() && (padded || 70 <= year && year <= 99 || 1900 <= year && year <= 2099 ||
		oneOf(r.at(-1).lower, "on dated") || r.at(-2).lower == "date")
}

// dayOfMonth reads the "5 May", "5 Jan" or "5. Jan." of a date.
func (r *reader) dayOfMonth() bool {
	n := 1
	if r.joined(n, ".") {
		n++
	}
	name := r.at(n)
	if !isDay(r.at(0)) || r.at(0).joined && r.at(-1).kind == letters || !name.capitalized() || month(name.lower) == 0 ||
		month(r.last().text) > 0 {
		return false
	}
	if r.at(-1).lower != "the" {
		r.say("the")
	}
	r.say(ordinal(numberName(value(r.at(0).text))) + " of")
	r.i += n
	r.monthName()
	return true
}

// monthName reads the current token, which is known to be a month.
func (r *reader) monthName() {
	written := r.at(0).lower
	name := months[month(written)-1]
	r.sayName(name)
	r.i++
	if written != name {
		r.skipDot()
	}
}

// weekdays holds the abbreviations that are days only in front of a date.
var weekdays = map[string]string{"Mon": "monday", "Wed": "wednesday", "Sat": "saturday", "Sun": "sunday"}

// weekday reads the first word of "Sun 14-Mar-93" and "Wed, Mar 17".
func (r *reader) weekday() bool {
	name, n := weekdays[r.at(0).text], 1
	if name == "" {
		return false
	}
	if r.joined(n, ",") {
		n++
	}
	isMonth := func(n int) bool { return month(r.at(n).lower) > 0 }
	if dated := isDay(r.at(n)) && (isMonth(n+1) || isMonth(n+2)) || isMonth(n) && isDay(r.at(n+1)); !dated {
		return false
	}
	r.say(name)
	r.i++
	return true
}
