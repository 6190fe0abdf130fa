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

// A normalizer drops byte-order marks, control sequences and a final Ctrl-Z, mends
// line ends, and takes any byte that is not UTF-8 for Latin-1.
type normalizer struct {
	last       rune
	inSequence bool // in a control sequence, until a letter
	begun      bool
}

func (nz *normalizer) Reset() { *nz = normalizer{} }

func (nz *normalizer) Transform(dst, src []byte, atEOF bool) (nDst, nSrc int, err error) {
	for nSrc < len(src) {
		if n := nz.copyPlain(dst[nDst:], src[nSrc:]); n > 0 {
			nDst, nSrc = nDst+n, nSrc+n
			continue
		}
		if len(dst)-nDst < utf8.UTFMax {
			return nDst, nSrc, transform.ErrShortDst
		}
		char, size, complete := nextChar(src[nSrc:])
		if !complete && !atEOF {
			return nDst, nSrc, transform.ErrShortSrc
		}
		if char == 0 && !nz.begun || char != 0 && nz.begun && nz.last == 0 {
			// The start of the line is held back, or it would be reported as a bad command.
			return bytes.LastIndexByte(dst[:nDst], '\n') + 1, nSrc, errNUL
		}
		switch {
		case char == csi || char == '[' && nz.last == esc:
			nz.inSequence = true
		case nz.inSequence && char >= ' ' && char <= '~':
			nz.inSequence = char < '@'
		case char == esc || char == '\uFEFF' || char == '\n' && nz.last == '\r':
		case char == ctrlZ && endsText(src[nSrc+size:]):
		case char == '\r':
			nDst += utf8.EncodeRune(dst[nDst:], '\n')
		default:
			nDst += utf8.EncodeRune(dst[nDst:], char)
		}
		nz.last, nz.inSequence, nz.begun = char, nz.inSequence && char >= ' ', true
		nSrc += size
	}
	return nDst, nSrc, nil
}

// copyPlain copies a run of ASCII that needs no tidying, which is nearly all of most files.
func (nz *normalizer) copyPlain(dst, src []byte) (n int) {
	if nz.inSequence || nz.last < ' ' && nz.last != '\n' {
		return 0
	}
	for _, b := range src[:min(len(src), len(dst))] {
		if b >= utf8.RuneSelf || b < ' ' && b != '\n' {
			break
		}
		n++
	}
	if n > 0 {
		nz.last = rune(src[n-1])
	}
	return copy(dst, src[:n])
}

// nextChar decodes the first character. It is not complete if more input could change its meaning.
func nextChar(src []byte) (char rune, size int, complete bool) {
	char, size = utf8.DecodeRune(src)
	switch {
	case char == ctrlZ:
		return char, size, len(src) > 1
	case char != utf8.RuneError || size > 1:
		return char, size, true
	}
	char, complete = charmap.Windows1252.DecodeByte(src[0]), utf8.FullRune(src)
	if src[0] == csi {
		var sequence bool
		sequence, complete = isSequence(src[1:])
		if sequence {
			char = csi
		}
	}
	return char, size, complete
}

// endsText reports whether a Ctrl-Z with these bytes after it marks the end of a file.
// Transfers pad with more of them or with NULs, and editors add a line end.
func endsText(after []byte) bool {
	return len(after) == 0 || strings.IndexByte("\x1A\x00\r\n", after[0]) >= 0
}

// isSequence reports whether the bytes after a 9B continue a control sequence. If they
// do not, the 9B is a quotation mark in Windows' encoding.
func isSequence(after []byte) (sequence, complete bool) {
	const longest = 32
	start := after[:min(len(after), longest)]
	rest := bytes.TrimLeft(start, "0123456789;>")
	numbered := len(rest) < len(start)
	small := func(i int) bool { return i < len(rest) && 'a' <= rest[i] && rest[i] <= 'z' }
	switch {
	case bytes.HasPrefix(rest, []byte(" p")): // the cursor is shown or hidden
		sequence = !small(2)
	case len(rest) > 0 && numbered:
		sequence = '@' <= rest[0] && rest[0] <= '~'
	case len(rest) > 0: // plain, home, or erase
		sequence = strings.IndexByte("mHJK", rest[0]) >= 0 && !small(1)
	}
	return sequence, len(rest) > 2 || len(start) == longest || bytes.ContainsAny(rest, "\r\n")
}
