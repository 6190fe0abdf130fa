package translator

import (
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

type kind uint8

const (
	none      kind = iota // beyond the text
	letters               // with any apostrophes between them
	digits                // 0 to 9
	symbol                // one character
	paragraph             // a blank line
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

// A lexer cuts text into tokens, and brings typography and accents down to plain characters.
type lexer struct {
	source io.RuneReader
	err    error
	ahead  []rune // folded, but not yet taken
	inside bool   // the last token had no space after it
}

const (
	end         = -1
	acuteAccent = '\u0301'
)

// peek returns the character n places ahead, reading no more than it must.
func (l *lexer) peek(n int) rune {
	for len(l.ahead) <= n {
		if l.err != nil {
			return end
		}
		var r rune
		if r, _, l.err = l.source.ReadRune(); l.err == nil {
			l.ahead = fold(l.ahead, r)
		}
	}
	return l.ahead[n]
}

func (l *lexer) take() rune {
	r := l.peek(0)
	l.ahead = l.ahead[:copy(l.ahead, l.ahead[1:])]
	return r
}

func (l *lexer) next() token {
	if l.skipSpace() {
		return token{kind: paragraph}
	}
	t := token{joined: l.inside}
	switch r := l.peek(0); {
	case r == end:
		return token{}
	case isLetter(r):
		t.kind = letters
		t.text, t.acute = l.letters()
	case isDigit(r):
		t.kind, t.text = digits, l.digits()
	default:
		t.kind, t.text = symbol, string(l.take())
	}
	t.lower = strings.ToLower(t.text)
	t.spaced = l.peek(0) <= ' '
	l.inside = !t.spaced
	return t
}

// skipSpace stops at the next token, or after a blank line, which it reports.
func (l *lexer) skipSpace() bool {
	breaks := 0
	for previous := ' '; l.peek(0) != end && l.peek(0) <= ' '; {
		r := l.take()
		if r == '\r' || r == '\n' && previous != '\r' {
			breaks++
		}
		if breaks == 2 || r == '\f' {
			return true
		}
		previous = r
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

func isLetter(r rune) bool { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }
func isDigit(r rune) bool  { return '0' <= r && r <= '9' }

// plain spells the characters that Unicode does not take apart, or not as they are read.
var plain = map[rune]string{
	'‘': "'", '’': "'", 'ʼ': "'", '´': "'", '`': "'", '“': `"`, '”': `"`, '„': `"`, '«': `"`, '»': `"`,
	'‐': "-", '‑': "-", '–': "-", '−': "-", '—': "--", '―': "--", '。': ". ", '™': " ", 'º': "°",
	'ß': "ss", 'æ': "ae", 'Æ': "Ae", 'œ': "oe", 'Œ': "Oe", 'ø': "o", 'Ø': "O", 'ł': "l", 'Ł': "L", 'ı': "i",
	'ð': "th", 'Ð': "Th", 'þ': "th", 'Þ': "Th", 'đ': "d", 'Đ': "D",
	'½': " 1/2", '¼': " 1/4", '¾': " 3/4", '⅓': " 1/3", '⅔': " 2/3", '²': " squared ", '³': " cubed ",
	'\u0085': "\n", '\u2028': "\n", '\u2029': "\f",
}

// fold appends the plain form of r. Of the accents it keeps only the acute, which can make a final e sound.
func fold(to []rune, r rune) []rune {
	if r < utf8.RuneSelf {
		return append(to, r)
	}
	s, ok := plain[r]
	if !ok {
		s = norm.NFKD.String(string(r))
	}
	for _, r := range s {
		if r == acuteAccent || !unicode.In(r, unicode.Mn, unicode.Cf) {
			to = append(to, r)
		}
	}
	return to
}
