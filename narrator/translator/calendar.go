package translator

import "slices"

var months = []string{
	"january", "february", "march", "april", "may", "june", "july", "august", "september", "october", "november", "december",
}

// month returns the number of a month, or 0.
func month(name string) int { return slices.Index(months, name) + 1 }

// date reads 1985-07-23 and 7/23/1985, and 23/7/1985 since that can mean only one thing.
func (r *reader) date() bool {
	var y, m, d string
	if len(r.at(0).text) == 4 {
		y, m, d = r.at(0).text, r.digitsAfter(1, "-/"), r.digitsAfter(3, "-/")
	} else if m, d, y = r.at(0).text, r.digitsAfter(1, "/"), r.digitsAfter(3, "/"); value(m) > 12 {
		m, d = d, m
	}
	if value(m) < 1 || value(m) > 12 || value(d) < 1 || value(d) > 31 || len(y) != 2 && value(y) < 1000 {
		return false
	}
	r.name(months[value(m)-1])
	r.say(ordinal(count(value(d))))
	if len(y) == 2 {
		r.say(pair(value(y)))
	} else {
		r.say(inPairs(value(y)))
	}
	r.i += 5
	return true
}

// clock reads 9:05, 14:00, 1:02:03 and 7 pm.
func (r *reader) clock() bool {
	hour, minutes, length := value(r.at(0).text), r.digitsAfter(1, ":"), 3
	if minutes == "" {
		length = 1
	} else if len(minutes) != 2 || value(minutes) > 59 {
		return false
	}
	seconds := r.digitsAfter(3, ":")
	if length == 3 && len(seconds) == 2 {
		length = 5
	}
	half, halfLength := r.halfOfDay(length)
	if hour < 0 || hour > 24 || length == 1 && half == "" {
		return false
	}
	r.say(count(hour))
	switch {
	case value(minutes) > 0:
		r.say(pair(value(minutes)))
	case half != "":
	case 1 <= hour && hour <= 12:
		if r.at(length).lower != "o'clock" {
			r.say("o'clock")
		}
	default:
		r.say("hundred")
	}
	if length == 5 && value(seconds) > 0 {
		r.say("and " + count(value(seconds)) + " second")
		if value(seconds) > 1 {
			r.pluralize()
		}
	}
	if half != "" {
		r.spell(half)
	}
	r.i += length + halfLength
	return true
}

// halfOfDay returns "am" or "pm" if that stands at n, with or without dots, and how many tokens it takes.
func (r *reader) halfOfDay(n int) (string, int) {
	switch first := r.at(n).lower; {
	case first == "am" || first == "pm":
		return first, 1
	case (first != "a" && first != "p") || !r.joined(n+1, ".") || r.at(n+2).lower != "m":
		return "", 0
	case r.joined(n+3, "."):
		return first + "m", 4
	default:
		return first + "m", 3
	}
}
