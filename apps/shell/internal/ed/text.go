package ed

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/lorraine/lorraine/intuition/console"
)

// A text is the lines being edited, and the cursor. It is saved in the encoding
// and with the line ends that it came in.
type text struct {
	lines   [][]rune
	x, y    int
	changed bool
	latin1  bool
	lineEnd string
	bom     string // the byte-order mark, or ""
}

func newText(data []byte) *text {
	t := &text{latin1: !utf8.Valid(data), lineEnd: "\n"}
	if bytes.Contains(data, []byte("\r\n")) {
		t.lineEnd = "\r\n"
	}
	all, marked := strings.CutPrefix(strings.ReplaceAll(console.Decode(data), "\r\n", "\n"), "\uFEFF")
	if marked {
		t.bom = "\uFEFF"
	}
	for line := range strings.SplitSeq(all, "\n") {
		t.lines = append(t.lines, []rune(line))
	}
	return t
}

// bytes returns the text as it is saved, with a line end after the last line.
func (t *text) bytes() []byte {
	all := []rune(t.bom)
	for i, line := range t.lines {
		if i < len(t.lines)-1 || len(line) > 0 {
			all = append(append(all, line...), []rune(t.lineEnd)...)
		}
	}
	if !t.latin1 || slices.ContainsFunc(all, func(c rune) bool { return c > 0xFF }) {
		return []byte(string(all))
	}
	data := make([]byte, len(all))
	for i, c := range all {
		data[i] = byte(c)
	}
	return data
}

func (t *text) moveTo(x, y int) {
	t.y = max(0, min(y, len(t.lines)-1))
	t.x = max(0, min(x, len(t.lines[t.y])))
}

func (t *text) insert(char rune) {
	t.lines[t.y] = slices.Insert(t.lines[t.y], t.x, char)
	t.x, t.changed = t.x+1, true
}

func (t *text) split() {
	line := t.lines[t.y]
	t.lines = slices.Insert(t.lines, t.y+1, slices.Clone(line[t.x:]))
	t.lines[t.y] = line[:t.x]
	t.x, t.y, t.changed = 0, t.y+1, true
}

// delete removes the character at the cursor, or the line's end.
func (t *text) delete() {
	switch line := t.lines[t.y]; {
	case t.x < len(line):
		t.lines[t.y] = slices.Delete(line, t.x, t.x+1)
	case t.y < len(t.lines)-1:
		t.lines[t.y] = append(line, t.lines[t.y+1]...)
		t.lines = slices.Delete(t.lines, t.y+1, t.y+2)
	default:
		return
	}
	t.changed = true
}

func (t *text) backspace() {
	switch {
	case t.x > 0:
		t.x--
	case t.y > 0:
		t.moveTo(len(t.lines[t.y-1]), t.y-1)
	default:
		return
	}
	t.delete()
}

// deleteToEnd removes what is right of the cursor.
func (t *text) deleteToEnd() { t.lines[t.y], t.changed = t.lines[t.y][:t.x], true }

func (t *text) deleteLine() {
	t.x = 0
	t.deleteToEnd()
	t.delete()
}

// find moves to the next occurrence of words, ignoring case.
func (t *text) find(words string) bool {
	for y, x := t.y, t.x+1; y < len(t.lines); y, x = y+1, 0 {
		rest := strings.ToUpper(string(t.lines[y][min(x, len(t.lines[y])):]))
		if before, _, found := strings.Cut(rest, strings.ToUpper(words)); found {
			t.moveTo(x+utf8.RuneCountInString(before), y)
			return true
		}
	}
	return false
}
