package translator

import (
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

const (
	eof         = -1
	escape      = 0x1B
	csi         = 0x9B // the Amiga's one byte for Esc and [
	acuteAccent = '\u0301'
)

// A source is a rune reader that can also reread a byte that is not valid UTF-8.
type source interface {
	io.RuneScanner
	io.ByteReader
}

// characters gives text with its typography and accents made plain, and with no control sequences.
type characters struct {
	source   source
	err      error
	ahead    []rune // read, but not yet taken
	lastRead rune
	inEscape bool // in a control sequence, until a letter

	previous rune // the last one taken
	column   int  // of the next one
}

// peek returns the character n places ahead, reading no more than it must.
func (c *characters) peek(n int) rune {
	for len(c.ahead) <= n {
		if c.err != nil {
			return eof
		}
		c.read()
	}
	return c.ahead[n]
}

func (c *characters) read() {
	r, size, err := c.source.ReadRune()
	if r == utf8.RuneError && size == 1 && c.source.UnreadRune() == nil {
		var b byte
		b, err = c.source.ReadByte()
		if b == csi {
			r = csi
		}
	}
	switch {
	case err != nil:
		c.err = err
	case r == csi || r == '[' && c.lastRead == escape:
		c.inEscape = true
	case c.inEscape && ' ' <= r && r <= '~':
		c.inEscape = r < '@'
	case r != escape:
		c.ahead, c.inEscape = fold(c.ahead, r), false
	}
	c.lastRead = r
}

func (c *characters) take() rune {
	c.previous = c.peek(0)
	c.cut(0, 1)
	switch c.previous {
	case '\n', '\r', '\f':
		c.column = 0
	case '\t':
		c.column += 8 - c.column%8
	default:
		c.column++
	}
	return c.previous
}

// cut removes characters that have been peeked at, as if they had not been written.
func (c *characters) cut(from, to int) { c.ahead = slices.Delete(c.ahead, from, to) }

// maxLookahead is how far a pattern may look ahead.
const maxLookahead = 1000

// span returns the first offset from n on whose character fails the test or ends the line.
func (c *characters) span(n int, passes func(rune) bool) int {
	for n < maxLookahead && !c.endsLine(n) && passes(c.peek(n)) {
		n++
	}
	return n
}

// until returns the first offset from n on that has one of the stops, or that ends the line.
func (c *characters) until(n int, stops string) int {
	return c.span(n, func(r rune) bool { return !strings.ContainsRune(stops, r) })
}

// runLength returns how many times the next character stands in a row.
func (c *characters) runLength() int { return c.span(0, func(r rune) bool { return r == c.peek(0) }) }

func (c *characters) endsLine(n int) bool { return c.peek(n) < ' ' && c.peek(n) != '\t' }

// wordAt returns the letters from n on, and the first character after any dot and blanks behind them.
func (c *characters) wordAt(n int) (word string, next rune) {
	to := c.span(n, isLetter)
	return c.text(n, to), c.peek(c.span(to, func(r rune) bool { return r == '.' || isBlank(r) }))
}

// text returns characters that have been peeked at.
func (c *characters) text(from, to int) string { return string(c.ahead[from:to]) }

// plainForms replaces the characters that Unicode does not decompose, or decomposes into something that is
// read differently.
var plainForms = map[rune]string{
	'‘': "'", '’': "'", 'ʼ': "'", '´': "'", '`': "'", '“': `"`, '”': `"`, '„': `"`, '«': `"`, '»': `"`,
	'‐': "-", '‑': "-", '–': "-", '−': "-", '—': "--", '―': "--", '。': ". ", '™': " ", 'Ⓒ': "©", 'ⓒ': "©", 'º': "°",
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
	s, ok := plainForms[r]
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
