package translator

// brands are the names after which four digits are a model number, and so read in pairs.
const brands = "amiga commodore atari"

// chips are the numbers of processors and their kin, which are said in parts.
const chips = "68008 68010 68012 68020 68030 68040 68060 68080 68451 68851 68881 68882 010 020 030 040 060 " +
	"6502 6510 6526 6581 6809 8520 8361 8362 8364 8372 8373 8375 8086 8088 80286 80386 80486 65816"

// model reads a chip's number, or the 590 of A590: sixty-eight oh twenty, oh thirty, five ninety.
func (r *reader) model() bool {
	text := r.at(0).text
	if text == "680" && r.at(1).lower == "x" && r.at(2).text == "0" { // any of the family
		r.say("sixty eight oh x oh")
		r.i += 3
		return true
	}
	labelled := r.at(0).joined && oneOf(r.at(-1).text, "A C") && len(text) == 3 && text[0] != '0'
	if !labelled && !oneOf(text, chips) || r.digitsAfter(1, ".,") != "" || units[r.at(1).lower].one != "" {
		return false
	}
	if len(text) == 5 {
		r.say(numberName(value(text[:2])))
		text = text[2:]
	}
	if text[0] == '0' {
		r.say("oh " + pair(value(text)))
	} else {
		r.say(inPairs(value(text)))
	}
	r.i++
	r.afterNumber(value(text))
	return true
}
