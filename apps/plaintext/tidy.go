package plaintext

import (
	"bytes"
	"errors"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/transform"
)

const (
	ctrlZ = 0x1A
	esc   = 0x1B
	csi   = 0x9B // the Amiga's one byte for Esc and [
)

var errNUL = errors.New("the text has NUL bytes: it is probably UTF-16 with no byte-order mark (save it as UTF-8), or not text")

// A tidier drops byte-order marks, control sequences and a final Ctrl-Z, mends
// line ends, and takes any byte that is not UTF-8 for Latin-1.
type tidier struct {
	last   rune
	inCode bool // in a control sequence, until a letter
	begun  bool
}

func (t *tidier) Reset() { *t = tidier{} }

func (t *tidier) Transform(dst, src []byte, atEOF bool) (nDst, nSrc int, err error) {
	for nSrc < len(src) {
		if n := t.copyPlain(dst[nDst:], src[nSrc:]); n > 0 {
			nDst, nSrc = nDst+n, nSrc+n
			continue
		}
		if len(dst)-nDst < utf8.UTFMax {
			return nDst, nSrc, transform.ErrShortDst
		}
		char, size, sure := nextChar(src[nSrc:])
		if !sure && !atEOF {
			return nDst, nSrc, transform.ErrShortSrc
		}
		if char == 0 && !t.begun || char != 0 && t.begun && t.last == 0 {
			// The start of the line is held back, or it would be reported as a bad command.
			return bytes.LastIndexByte(dst[:nDst], '\n') + 1, nSrc, errNUL
		}
		switch {
		case char == csi || char == '[' && t.last == esc:
			t.inCode = true
		case t.inCode && char >= ' ' && char <= '~':
			t.inCode = char < '@'
		case char == esc || char == '\uFEFF' || char == '\n' && t.last == '\r':
		case char == ctrlZ && endsText(src[nSrc+size:]):
		case char == '\r':
			nDst += utf8.EncodeRune(dst[nDst:], '\n')
		default:
			nDst += utf8.EncodeRune(dst[nDst:], char)
		}
		t.last, t.inCode, t.begun = char, t.inCode && char >= ' ', true
		nSrc += size
	}
	return nDst, nSrc, nil
}

// copyPlain copies a run of ASCII that needs no tidying, which is nearly all of most files.
func (t *tidier) copyPlain(dst, src []byte) (n int) {
	if t.inCode || t.last < ' ' && t.last != '\n' {
		return 0
	}
	for _, b := range src[:min(len(src), len(dst))] {
		if b >= utf8.RuneSelf || b < ' ' && b != '\n' {
			break
		}
		n++
	}
	if n > 0 {
		t.last = rune(src[n-1])
	}
	return copy(dst, src[:n])
}

// nextChar decodes the first character. It is not sure if more input could change its meaning.
func nextChar(src []byte) (char rune, size int, sure bool) {
	char, size = utf8.DecodeRune(src)
	switch {
	case char == ctrlZ:
		return char, size, len(src) > 1
	case char != utf8.RuneError || size > 1:
		return char, size, true
	}
	char, sure = charmap.Windows1252.DecodeByte(src[0]), utf8.FullRune(src)
	if src[0] == csi {
		var code bool
		code, sure = isSequence(src[1:])
		if code {
			char = csi
		}
	}
	return char, size, sure
}

// endsText reports whether a Ctrl-Z with these bytes after it marks the end of a file.
// Transfers pad with more of them or with NULs, and editors add a line end.
func endsText(after []byte) bool {
	return len(after) == 0 || strings.IndexByte("\x1A\x00\r\n", after[0]) >= 0
}

// isSequence reports whether the bytes after a 9B go on as a control sequence,
// since to Windows that byte is a quotation mark.
func isSequence(after []byte) (code, sure bool) {
	const longest = 32
	start := after[:min(len(after), longest)]
	rest := bytes.TrimLeft(start, "0123456789;>")
	numbered := len(rest) < len(start)
	small := func(i int) bool { return i < len(rest) && 'a' <= rest[i] && rest[i] <= 'z' }
	switch {
	case bytes.HasPrefix(rest, []byte(" p")): // the cursor is shown or hidden
		code = !small(2)
	case len(rest) > 0 && numbered:
		code = '@' <= rest[0] && rest[0] <= '~'
	case len(rest) > 0: // plain, home, or erase
		code = strings.IndexByte("mHJK", rest[0]) >= 0 && !small(1)
	}
	return code, len(rest) > 2 || len(start) == longest || bytes.ContainsAny(rest, "\r\n")
}
