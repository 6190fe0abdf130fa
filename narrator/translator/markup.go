package translator

import "strings"

// dropMarkup removes the Markdown or AmigaGuide markup that comes next, and reports whether there was any.
func (l *lexer) dropMarkup() bool {
	n := 0
	switch l.peek(0) {
	case '*', '_', '~':
		n = l.emphasis()
	case '!', '[':
		n = l.link()
	case ']': // of a link that began on an earlier line
		n = l.target(0)
	case '&':
		n = l.entity()
	case '@':
		n = l.guideCommand()
	}
	l.cut(0, n)
	return n > 0
}

// emphasis returns the length of the marks at one edge of a word, as in "**so**" but not "2*3" or "a * b".
func (l *lexer) emphasis() int {
	if l.previous == l.peek(0) {
		return 0
	}
	n := l.runLength()
	if !l.inLine && n == 1 && l.peek(0) == '*' && l.endsLine(l.until(1, "*")) { // a bullet
		return 0
	}
	opens := !isAlphanumeric(l.previous) && l.peek(n) > ' '
	closes := l.previous > ' ' && !isAlphanumeric(l.peek(n)) && l.peek(n) != '('
	if n > 3 || l.previous == ')' && isDigit(l.peek(n)) || !opens && !closes {
		return 0
	}
	return n
}

// link returns the length of the bracket that opens a link or a picture, and removes what closes it.
func (l *lexer) link() int {
	n := 1
	switch {
	case l.peek(0) == '[' && l.peek(1) == '!' && l.peek(2) == '[': // a picture that is a link
		return n
	case l.peek(0) == '!':
		n++
	}
	if l.peek(n-1) != '[' {
		return 0
	}
	bracket := l.until(n, "[]")
	if l.peek(bracket) != ']' {
		return 0
	}
	to := l.target(bracket)
	if l.peek(bracket+1) == '[' && !isAlphanumeric(l.previous) && l.previous != ']' { // [text][label], but not a[i][j]
		label := l.span(bracket+2, func(r rune) bool { return isAlphanumeric(r) && !isCapital(r) || r == '-' })
		if l.peek(label) == ']' {
			to = label + 1
		}
	}
	if to == 0 {
		return 0
	}
	l.cut(bracket, to)
	return n
}

// target returns the offset after a link's ](address) or ](address "title") at n, or 0.
func (l *lexer) target(n int) int {
	if l.peek(n+1) != '(' {
		return 0
	}
	to := l.until(n+2, " ()[]")
	if l.peek(to) == '(' { // an address may have one pair of its own
		to = l.until(l.until(to+1, " ()[]")+1, " ()[]")
	}
	if l.peek(to) == ' ' && l.peek(to+1) == '"' {
		to = l.until(to+2, `"[`) + 1
	}
	if l.peek(to) != ')' {
		return 0
	}
	return to + 1
}

var entities = map[string]rune{"amp": '&', "lt": '<', "gt": '>', "quot": '"', "nbsp": ' ', "copy": '©'}

// entity puts its character at the end of "&lt;" or the like, and returns the length of the rest.
func (l *lexer) entity() int {
	n := l.span(1, isLetter)
	r, ok := entities[l.text(1, n)]
	if !ok || l.peek(n) != ';' {
		return 0
	}
	l.ahead[n] = r
	return n
}

// guideCommands are the lines of an AmigaGuide that its reader does not show.
const guideCommands = "database node endnode author master title toc prev next index help keywords " +
	"font tab width height wordwrap smartwrap rem remark macro $ver"

// guideCommand returns the length of an AmigaGuide's command line or @{style}.
// Of a button, @{"Label" link Node}, it leaves the label.
func (l *lexer) guideCommand() int {
	if l.peek(1) != '{' {
		name := l.span(1, func(r rune) bool { return isLetter(r) || r == '$' })
		if l.column > 0 || l.peek(name) > ' ' && l.peek(name) != ':' || !oneOf(strings.ToLower(l.text(1, name)), guideCommands) {
			return 0
		}
		return l.until(name, "")
	}
	label := l.span(2, isBlank)
	if l.peek(label) != '"' {
		if to := l.until(label, "@}"); l.peek(to) == '}' {
			return to + 1
		}
		return 0
	}
	quote := l.until(label+1, `"`)
	to := l.until(quote, "@}")
	if l.peek(to) != '}' {
		return 0
	}
	l.cut(quote, to+1)
	return label + 1
}
