package translator

import "strings"

// A sentence without an end is cut at a comma once it has longSentence tokens, at a space once
// it has longerSentence, and anywhere at longestSentence.
const (
	longSentence    = 120
	longerSentence  = 200
	longestSentence = 240
)

// closers may stand between a sentence's mark and the space after it.
const closers = `"')]}*_`

// tokens is a sequence of tokens. Beyond either end, at returns the zero token.
type tokens []token

func (ts tokens) at(i int) token {
	if i < 0 || i >= len(ts) {
		return token{}
	}
	return ts[i]
}

// A splitter finds the ends of sentences.
type splitter struct {
	lexer     lexer
	lookahead token // one token of lookahead, to decide whether a dot ends the sentence
	buffer    tokens
}

func (s *splitter) peek() token {
	if s.lookahead.kind == none {
		s.lookahead = s.lexer.next()
	}
	return s.lookahead
}

// next returns a sentence, which is valid until the following call.
func (s *splitter) next() (tokens, bool) {
	for s.buffer = s.buffer[:0]; ; {
		t := s.peek()
		s.lookahead = token{}
		if t.kind == none || t.kind == paragraph {
			return s.buffer, t.kind == paragraph || len(s.buffer) > 0
		}
		s.buffer = append(s.buffer, t)
		if t.spaced && s.ended() {
			return s.buffer, true
		}
		if n := len(s.buffer); n >= longestSentence || t.spaced && (n >= longerSentence || n >= longSentence && t.in(",;:")) {
			s.buffer = append(s.buffer, token{kind: symbol, text: unfinished})
			return s.buffer, true
		}
	}
}

// unfinished closes a piece of a sentence that goes on. The lexer never gives it.
const unfinished = "…"

// ended reports whether the tokens so far are a sentence, given that a space follows.
func (s *splitter) ended() bool {
	ts := s.buffer
	i := len(ts) - 1
	for ts.at(i).in(closers) && ts[i].joined {
		i--
	}
	mark, word := ts.at(i), ts.at(i-1)
	switch {
	case !mark.in(".?!"):
		return false
	case mark.text != "." || !mark.joined:
		return true
	case word.in("."): // an ellipsis
		return s.peek().capitalized()
	case word.kind != letters, ts.isOrdinal(i - 2):
		return i < len(ts)-1 || !s.isDottedOrdinal(i-1)
	}
	a, ok := abbreviations[word.lower]
	switch {
	case isInitial(ts, i-1) && !word.joined && (oneOf(ts.at(i-2).lower, letteredNouns) || s.peek().kind != letters):
		return true
	case ts.at(i-2).kind == digits && units[word.lower].one != "":
		return s.peek().capitalized()
	case ok && a.use == beforeNumber && !isInitial(ts, i-1):
		return s.peek().kind != digits
	case ok && a.use == beforeName && (word.capitalized() || !a.ambiguous), isInitial(ts, i-1):
		return opensSentence(s.peek())
	case ok && !a.ambiguous, ok && word.capitalized(), ts.at(i-2).in(".") && len(word.text) == 1 && word.joined:
		return s.peek().capitalized() && !isLatinAbbreviation(ts, i-3)
	}
	return true
}

// isDottedOrdinal reports whether the token at i and its dot are an ordinal number, as in "9th. July",
// "the 3rd. edition" and "9. July 1993". It looks no further than the line.
func (s *splitter) isDottedOrdinal(i int) bool {
	ts, l := s.buffer, &s.lexer
	suffixed := ts.isOrdinal(i - 1)
	if !suffixed && (!isDay(ts.at(i)) || ts.at(i).joined) {
		return false
	}
	from := l.span(0, isBlank)
	name, next := l.wordAt(from)
	name = strings.ToLower(name)
	switch {
	case month(name) == 0:
		noun := name != "" && !isCapital(l.peek(from)) && classOf(name) == content || oneOf(name, afterOrdinal)
		return suffixed && (noun || isDigit(l.peek(from)) && month(ts.at(i-2).lower) > 0)
	case suffixed && name != "may", oneOf(ts.at(i-1).lower, "on the"):
		return true
	}
	return !isLetter(next)
}

// afterOrdinal are the words that follow an ordinal more often than they open a sentence.
const afterOrdinal = "of anniversary avenue century edition floor generation place prize release street version world"

// isOrdinal reports whether the digits at i have the letters of an ordinal after them.
func (ts tokens) isOrdinal(i int) bool {
	return ts.at(i).kind == digits && ts.at(i+1).joined && ts.at(i+1).lower == ordinalSuffix(ts[i].text)
}

// letteredNouns can be followed by a letter that is not an initial, as in "plan B".
const letteredNouns = "appendix class column drive figure grade letter plan press row type vitamin"

// isInitial reports whether ts[i] is a capital on its own, as in "J. Smith" and "U.S. Navy".
func isInitial(ts tokens, i int) bool {
	return len(ts[i].text) == 1 && ts[i].capitalized() && ts[i].text != "I"
}

// isLatinAbbreviation reports whether "e.g" or "i.e" starts at ts[i].
func isLatinAbbreviation(ts tokens, i int) bool {
	return ts.at(i+1).in(".") && ts.at(i+2).joined && oneOf(ts.at(i).lower+ts.at(i+2).lower, "eg ie")
}

// opensSentence reports whether t is capitalized but cannot be a name, and so starts a sentence.
func opensSentence(t token) bool {
	c := vocabulary()[t.lower].class
	return t.capitalized() && c != content && c != initialism && (len(t.text) > 1 || t.spaced) && !oneOf(t.lower, "may will who no")
}
