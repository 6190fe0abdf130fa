package recording

import (
	"cmp"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"github.com/lorraine/lorraine/apps/saved"
)

// A wordReader reads the words after a line's key in turn, and keeps the first error.
type wordReader struct {
	saved.Entry
	next int
	err  error
}

func readWords(words []string) wordReader {
	return wordReader{Entry: saved.Entry{Key: strings.ToLower(words[0]), Words: words[1:]}}
}

func (r *wordReader) check(err error) { r.err = cmp.Or(r.err, err) }

// end returns the first error, or one that says that the line has too few or too many words.
func (r *wordReader) end() error { return cmp.Or(r.Want(r.next), r.err) }

func (r *wordReader) word() (word string) {
	if r.next < len(r.Words) {
		word = r.Words[r.next]
	}
	r.next++
	return word
}

func (r *wordReader) number(least, most int) int {
	n, err := r.Int(r.next, least, most)
	r.next++
	r.check(err)
	return n
}

func (r *wordReader) choice(choices ...string) int {
	n, err := r.Choice(r.next, choices...)
	r.next++
	r.check(err)
	return n
}

func (r *wordReader) hex(most uint32) uint32 {
	n, err := strconv.ParseUint(r.word(), 16, 32)
	if err != nil || uint32(n) > most {
		r.check(fmt.Errorf("%s needs a hexadecimal number up to %X", r.Key, most))
	}
	return uint32(n)
}

// text is the inverse of escape.
func (r *wordReader) text() string {
	text, err := url.PathUnescape(r.word())
	r.check(err)
	return text
}

// file is text for the bytes of a saved file.
func (r *wordReader) file() string {
	data := r.text()
	if len(data) > saved.MaxSize {
		r.check(fmt.Errorf("a saved file may have at most %d KB", saved.MaxSize>>10))
	}
	return data
}

// escape writes any bytes as printable ASCII, with %XX for the rest.
func escape(data string) string {
	var text strings.Builder
	for _, b := range []byte(data) {
		if b < ' ' || b > '~' || b == '%' || b == '"' || b == '\\' {
			fmt.Fprintf(&text, "%%%02X", b)
		} else {
			text.WriteByte(b)
		}
	}
	return text.String()
}
