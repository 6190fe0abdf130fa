package translator

import "strings"

type kind uint8

const (
	none      kind = iota // beyond the text
	letters               // with any apostrophes between them
	digits                // 0 to 9
	symbol                // one character
	paragraph             // a blank line, or the start of a list item or the like
)

// maxToken is the most characters in a token. Longer runs come in several.
const maxToken = 48

// A token is a run of letters or digits, or one other character.
type token struct {
	kind   kind
	text   string // without accents
	lower  string
	joined bool // no space comes before it
	spaced bool // a space comes after it, or nothing does
	acute  bool // it ends in é
}

func (t token) capitalized() bool { return t.kind == letters && t.text[0] != t.lower[0] }

func (t token) capitals() bool { return t.capitalized() && t.text == strings.ToUpper(t.text) }

// in reports whether t is one of the given symbols.
func (t token) in(symbols string) bool { return t.kind == symbol && strings.Contains(symbols, t.text) }

// A lexer cuts text into tokens. It leaves out markup, and finds where the layout ends a sentence.
type lexer struct {
	characters
	last   token
	line   line // the line of the last token
	inLine bool // no line break has come since the last token
	marker int  // the number or letter of the last labelled list item
}

func (l *lexer) next() token {
	for {
		if l.skipSpace() {
			l.last, l.line = token{}, line{}
			return token{kind: paragraph}
		}
		if l.dropMarkup() {
			continue
		}
		if l.inLine {
			break
		}
		l.inLine = true
		if l.startLine() {
			l.last = token{}
			return token{kind: paragraph}
		}
	}
	t := token{joined: l.last.kind != none && !l.last.spaced}
	switch r := l.peek(0); {
	case r == eof:
		return token{}
	case isLetter(r):
		t.kind = letters
		t.text, t.acute = l.letters()
	case isDigit(r):
		t.kind, t.text = digits, l.digits()
	default:
		t.kind, t.text = symbol, string(l.take())
	}
	for l.dropMarkup() {
	}
	t.lower, t.spaced = strings.ToLower(t.text), l.peek(0) <= ' '
	l.last, l.line.width = t, l.column
	l.line.hasLower = l.line.hasLower || t.kind == letters && !t.capitals()
	return t
}

// skipSpace stops at the next token, or after a blank line, which it reports.
func (l *lexer) skipSpace() bool {
	for breaks := 0; l.peek(0) != eof && l.peek(0) <= ' '; {
		previous := l.previous
		r := l.take()
		if r == '\r' || r == '\n' && previous != '\r' || r == '\f' {
			breaks++
			l.inLine = false
		}
		if breaks == 2 || r == '\f' {
			return true
		}
	}
	return false
}

func (l *lexer) letters() (text string, acute bool) {
	run := make([]byte, 0, maxToken)
	for {
		switch r := l.peek(0); {
		case r == acuteAccent:
			l.take()
			acute = run[len(run)-1] == 'e' || run[len(run)-1] == 'E'
		case isLetter(r) && len(run) < maxToken, r == '\'' && len(run) < maxToken-1 && isLetter(l.peek(1)):
			run = append(run, byte(l.take()))
			acute = false
		default:
			return string(run), acute
		}
	}
}

func (l *lexer) digits() string {
	run := make([]byte, 0, maxToken)
	for len(run) < maxToken && isDigit(l.peek(0)) {
		run = append(run, byte(l.take()))
	}
	return string(run)
}

func isCapital(r rune) bool      { return 'A' <= r && r <= 'Z' }
func isLetter(r rune) bool       { return 'a' <= r && r <= 'z' || isCapital(r) }
func isBlank(r rune) bool        { return r == ' ' || r == '\t' }
func isAlphanumeric(r rune) bool { return isLetter(r) || isDigit(r) }
func isDigit(r rune) bool        { return '0' <= r && r <= '9' }
