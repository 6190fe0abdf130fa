package translator

import (
	"strconv"
	"strings"
)

// bullet takes the mark of a list's item or a table's row. In flowing prose a hyphen is a dash.
func (l *lexer) bullet(flowing bool) bool {
	n, r, next := 1, l.peek(0), l.peek(1)
	switch {
	case strings.ContainsRune("•·◦‣▪■●○►✓", r), strings.ContainsRune("*+o|", r) && isBlank(next), r == '*' && isLetter(next):
	case r == '=' && next == '>', r == '-' && !flowing && (next == '>' || next == '-'):
		n++
	case r != '-' || flowing || !isBlank(next) && !isLetter(next):
		return false
	}
	if l.peek(n) == ' ' && l.peek(n+1) == '[' && strings.ContainsRune(" xX", l.peek(n+2)) && l.peek(n+3) == ']' { // a box to tick
		n += 4
	}
	l.cut(0, n)
	return true
}

// label recognizes the "2.", "2.1", "b)" or "(ii)" of a list's item, and makes its mark a comma. A number that
// neither starts a list nor is the next in it may be the end of a sentence, so it counts only if an item is
// expected.
func (l *lexer) label(expected bool) bool {
	from := 0
	if l.peek(0) == '(' {
		from++
	}
	to := l.span(from, isAlphanumeric)
	name := l.text(from, to)
	if len(name) > 4 {
		return false
	}
	for isDigit(l.peek(from)) && l.peek(to) == '.' && isDigit(l.peek(to+1)) {
		to = l.span(to+1, isDigit)
	}
	marker, err := strconv.Atoi(name)
	numbered, roman := err == nil && len(name) < 4, 0
	if numbered && to > from+len(name) && isBlank(l.peek(to)) { // a sub-item, such as 2.1 after 2
		return marker == l.marker && isCapital(l.peek(l.span(to, isBlank)))
	}
	if name == strings.ToLower(name) {
		roman = romanValue(strings.ToUpper(name))
	}
	lettered := len(name) == 1 && isLetter(rune(name[0]))
	switch {
	case numbered && (expected || marker == 1 || marker == l.marker+1):
	case lettered && (int(name[0]) == l.marker+1 || name == "a" || name == "A" && (expected || l.peek(to) == ')')):
		marker, roman = int(name[0]), 0
	case roman > 0 && (roman == 1 && expected || roman == l.marker+1):
		marker = roman
	default:
		return false
	}
	after := l.labelEnd(to, from > 0, numbered)
	if after == 0 {
		return false
	}
	l.marker, l.ahead[to] = marker, ','
	l.cut(to+1, after)
	if roman > 0 {
		l.ahead = append([]rune(strconv.Itoa(roman)), l.ahead[to:]...)
	} else {
		l.cut(0, from)
	}
	return true
}

// labelEnd returns the offset after the mark at n that closes a label, or 0 if there is none or no item follows.
func (l *lexer) labelEnd(n int, bracketed, numbered bool) int {
	switch r := l.peek(n); {
	case r == ')':
	case bracketed:
		return 0
	case r == '.' && l.peek(n+1) == ')', numbered && r == ' ' && l.peek(n+1) == '-' && isLetter(l.peek(l.span(n+2, isBlank))):
		n++
	case r != '.' && (r != ':' || !numbered):
		return 0
	}
	n++
	start := l.span(n, isBlank)
	if l.endsLine(start) || start == n && (!numbered || !isCapital(l.peek(n))) {
		return 0
	}
	if word, next := l.wordAt(start); month(strings.ToLower(word)) > 0 && isDigit(next) { // 9. July 1993
		return 0
	}
	return n
}
