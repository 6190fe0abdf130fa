// Package plaintext reads text as people really save it, and splits its lines
// into words. Scripts, saved files and recordings all go through it.
package plaintext

import (
	"bufio"
	"bytes"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// NewReader returns r's text as UTF-8 with lines that end in "\n". The text may
// be UTF-8, UTF-16 or Latin-1 (with Windows' additions), with or without a
// byte-order mark, and its lines may end in CR, LF or both. The reader never
// waits for more input than the line that is being read, so it suits a pipe.
// A terminal's colour codes are dropped.
func NewReader(r io.Reader) io.Reader { return &reader{raw: bufio.NewReader(r)} }

type reader struct {
	raw     *bufio.Reader
	decoded io.Reader
}

func (r *reader) Read(p []byte) (int, error) {
	if r.decoded == nil {
		start, err := r.raw.Peek(2)
		if len(start) == 0 {
			return 0, err
		}
		var wide transform.Transformer = transform.Nop
		switch {
		case len(start) < 2:
		case string(start) == "\xFF\xFE" || start[0] != 0 && start[1] == 0:
			wide = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder()
		case string(start) == "\xFE\xFF" || start[0] == 0 && start[1] != 0:
			wide = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder()
		}
		r.decoded = transform.NewReader(r.raw, transform.Chain(wide, new(tidier)))
	}
	return r.decoded.Read(p)
}

// Decode is NewReader for text that is in memory.
func Decode(data []byte) (string, error) {
	text, err := io.ReadAll(NewReader(bytes.NewReader(data)))
	return string(text), err
}

// A tidier drops byte-order marks and a terminal's colour codes, mends line
// ends, and takes any byte that is not UTF-8 for Latin-1.
type tidier struct {
	last   rune
	inCode bool // after Esc and [, until a letter
}

func (t *tidier) Reset() { *t = tidier{} }

func (t *tidier) Transform(dst, src []byte, atEOF bool) (nDst, nSrc int, err error) {
	const esc = 0x1B
	for nSrc < len(src) {
		if !atEOF && !utf8.FullRune(src[nSrc:]) {
			return nDst, nSrc, transform.ErrShortSrc
		}
		if len(dst)-nDst < utf8.UTFMax {
			return nDst, nSrc, transform.ErrShortDst
		}
		char, size := utf8.DecodeRune(src[nSrc:])
		if char == utf8.RuneError && size == 1 {
			char = charmap.Windows1252.DecodeByte(src[nSrc])
		}
		switch {
		case char == '[' && t.last == esc:
			t.inCode = true
		case t.inCode && char >= ' ' && char <= '~':
			t.inCode = char < '@'
		case char == esc || char == '\uFEFF' || char == '\n' && t.last == '\r':
		case char == '\r':
			nDst += utf8.EncodeRune(dst[nDst:], '\n')
		default:
			nDst += utf8.EncodeRune(dst[nDst:], char)
		}
		t.last, t.inCode = char, t.inCode && char >= ' '
		nSrc += size
	}
	return nDst, nSrc, nil
}
