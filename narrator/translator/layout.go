package translator

import "strings"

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
	hasLower      bool // it has lower-case letters
}

// fullLine is the width from which a line may have been broken only because it was full.
const fullLine = 60

// startLine judges a line from its first characters, and reports whether it starts a new sentence.
func (l *lexer) startLine() bool {
	above := l.line
	l.line = line{indent: l.column}
	sentenceEnded := l.last.kind == none || l.last.in(".!?:")
	wrapped := !sentenceEnded && (above.width >= fullLine || l.last.in(",") || needsNextWord(l.last))
	flowing := wrapped && above.role == prose && above.indent == l.column && above.width >= fullLine
	listed := above.role == item && above.indent == l.column
	capital := isCapital(l.peek(0))
	keyExpected := sentenceEnded || capital && (listed || !wrapped) || listed && !wrapped
	switch {
	case l.heading():
		l.line.role = heading
	case l.bullet(flowing), !flowing && l.label(sentenceEnded || above.role != prose && !wrapped), keyExpected && l.key():
		l.line.role = item
	case above.role == item && (wrapped || !capital || l.column > above.indent):
		l.line.role, l.line.indent = item, above.indent
		return false
	case above.role == prose:
		title := !above.hasLower && l.column > above.indent // as a manual sets its headings
		entry := capital && above.indent > 0 && l.column > 0 && above.width-above.indent < fullLine/2
		return (title || entry) && !wrapped && !sentenceEnded
	}
	return true
}

// needsNextWord reports whether t is a word that no sentence ends in, such as "the" or "and".
func needsNextWord(t token) bool {
	c := vocabulary()[t.lower].class
	return !t.capitalized() && (c == determiner || c == preposition || c == conjunction)
}

// heading recognizes "## Title" and a ruled line.
func (l *lexer) heading() bool {
	r := l.peek(0)
	if !strings.ContainsRune("#-=*_~", r) {
		return false
	}
	n := l.runLength()
	if r == '#' && isBlank(l.peek(n)) || n >= 3 && l.peek(n) <= ' ' || n >= 5 {
		l.cut(0, n)
		return true
	}
	return false
}

// key recognizes a line that starts with up to three words and a colon.
func (l *lexer) key() bool {
	const longest = 32
	inKey := func(r rune) bool { return isAlphanumeric(r) || strings.ContainsRune(" \t-_*/", r) }
	n := l.span(0, inKey)
	if l.peek(n) == '.' && isDigit(l.peek(n+1)) { // Kickstart 2.0:
		n = l.span(n+1, inKey)
	}
	return isLetter(l.peek(0)) && n <= longest && l.peek(n) == ':' && (l.peek(n+1) <= ' ' || l.peek(n+1) == '*') &&
		len(strings.Fields(l.text(0, n))) <= 3
}
