// Package plaintext reads text as people really save it, and splits its lines
// into words. Scripts, saved files and recordings all go through it.
package plaintext

import (
	"bufio"
	"bytes"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// NewReader returns r's text as UTF-8 with lines that end in "\n". The text may
// be UTF-8, UTF-16 or Latin-1 (with Windows' additions), with or without a
// byte-order mark, and its lines may end in CR, LF or both. The reader never
// waits for more input than the line that is being read, so it suits a pipe.
// A terminal's or an Amiga console's control sequences are dropped, and so is the
// Ctrl-Z with which DOS editors end a file. A NUL is an error, unless it is part
// of the padding after the text.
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
		r.decoded = transform.NewReader(r.raw, transform.Chain(wide, new(normalizer)))
	}
	return r.decoded.Read(p)
}

// Decode is NewReader for text that is in memory.
func Decode(data []byte) (string, error) {
	text, err := io.ReadAll(NewReader(bytes.NewReader(data)))
	return string(text), err
}
