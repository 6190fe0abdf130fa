package translator

import (
	"strconv"
	"strings"
)

// A role is what a line is in the layout of its text.
type role uint8

const (
	prose   role = iota
	item         // of a list, or "Key: value"; it may go on over more lines
	heading      // or a ruled line; it ends with its line
)

type line struct {
	role          role
	indent, width int
	small         bool // it has small letters
}

// fullLine is the width from which a line may have been broken only because it was full.
const fullLine = 60

// startLine judges a line from its first characters, and reports whether it starts a new sentence.
func (l *lexer) startLine() bool {
	above := l.line
	l.line = line{indent: l.column}
	stopped := l.last.kind == none || l.last.in(".!?:")
	wrapped := !stopped && (above.width >= fullLine || l.last.in(",") || leadsOn(l.last))
	flowing := wrapped && above.role == prose && above.indent == l.column && above.width >= fullLine
	listed := above.role == item && above.indent == l.column
	capital := isCapital(l.peek(0))
	keyDue := stopped || capital && (listed || !wrapped) || listed && !wrapped
	switch {
	case l.heading():
		l.line.role = heading
	case l.bullet(flowing), !flowing && l.label(stopped || above.role != prose && !wrapped), keyDue && l.key():
		l.line.role = item
	case above.role == item && (wrapped || !capital || l.column > above.indent):
		l.line.role, l.line.indent = item, above.indent
		return false
	case above.role == prose:
		title := !above.small && l.column > above.indent // as a manual sets its headings
		entry := capital && above.indent > 0 && l.column > 0 && above.width-above.indent < fullLine/2
		return (title || entry) && !wrapped && !stopped
	}
	return true
}

// leadsOn reports whether t is a word that no sentence ends in, such as "the" or "and".
func leadsOn(t token) bool {
	c := vocabulary()[t.lower].class
	return !t.capitalized() && (c == determiner || c == preposition || c == conjunction)
}

// heading recognizes "## Title" and a ruled line.
func (l *lexer) heading() bool {
	r := l.peek(0)
	if !strings.ContainsRune("#-=*_~", r) {
		return false
	}
	n := l.run()
	if r == '#' && isBlank(l.peek(n)) || n >= 3 && l.peek(n) <= ' ' || n >= 5 {
		l.cut(0, n)
		return true
	}
	return false
}

// bullet takes the mark of a list's item or a table's row. In flowing prose a hyphen is a dash.
func (l *lexer) bullet(flowing bool) bool {
	n := 1
	switch r := l.peek(0); {
	case (r == '-' || r == '=') && l.peek(1) == '>':
		n++
	case strings.ContainsRune("•·◦‣▪■●○►✓", r):
	case !strings.ContainsRune("*-+o|", r), !isBlank(l.peek(1)), flowing && r == '-':
		return false
	}
	if l.peek(n) == ' ' && l.peek(n+1) == '[' && strings.ContainsRune(" xX", l.peek(n+2)) && l.peek(n+3) == ']' { // a box to tick
		n += 4
	}
	l.cut(0, n)
	return true
}

// label recognizes the "2.", "2.1", "b)" or "(2)" of a list's item, and makes its mark a comma. One that
// neither starts a list nor is the next in it may end a sentence instead, so it counts only if one is due.
func (l *lexer) label(due bool) bool {
	from := 0
	if l.peek(0) == '(' {
		from++
	}
	to := l.span(from, isDigit)
	marker, err := strconv.Atoi(l.text(from, to))
	first, section := marker == 1, false
	switch {
	case to == from && isLetter(l.peek(from)):
		marker, to = int(l.peek(from)), to+1
		first, due = marker == 'a' || marker == 'A' && (due || l.peek(to) == ')'), false
	case err != nil || to-from > 3:
		return false
	}
	for to-from < 12 && isDigit(l.peek(from)) && l.peek(to) == '.' && isDigit(l.peek(to+1)) {
		to, section = l.span(to+1, isDigit), true
	}
	if section && isBlank(l.peek(to)) {
		return marker == l.marker && isCapital(l.peek(l.span(to, isBlank)))
	}
	closed := l.peek(to) == ')' || l.peek(to) == '.' && from == 0
	if !closed || !first && !due && marker != l.marker+1 {
		return false
	}
	gap := to + 1
	if l.peek(to) == '.' && l.peek(gap) == ')' {
		gap++
	}
	word := l.span(gap, isBlank)
	if word == gap || l.endsLine(word) || l.isDate(word) {
		return false
	}
	l.ahead[to], l.marker = ',', marker
	l.cut(to+1, gap)
	l.cut(0, from)
	return true
}

// isDate reports whether a month and a year stand at n, which make the number before them a day.
func (l *lexer) isDate(n int) bool {
	name, next := l.wordAt(n)
	return month(strings.ToLower(name)) > 0 && isDigit(next)
}

// key recognizes a line that starts with up to three words and a colon.
func (l *lexer) key() bool {
	const longest = 32
	n := l.span(0, func(r rune) bool { return isAlphanumeric(r) || strings.ContainsRune(" \t-_*/", r) })
	return isLetter(l.peek(0)) && n <= longest && l.peek(n) == ':' && (l.peek(n+1) <= ' ' || l.peek(n+1) == '*') &&
		len(strings.Fields(l.text(0, n))) <= 3
}
