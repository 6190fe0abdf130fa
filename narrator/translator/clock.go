package translator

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
	r.say(numberName(hour))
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
		r.say("and " + numberName(value(seconds)) + " second")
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
