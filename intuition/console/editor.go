package console

import (
	"slices"
	"strings"
	"unicode"

	"github.com/lorraine/lorraine/intuition/input"
)

const (
	maxLine     = 1000 // characters that can be typed
	historySize = 2048 // bytes of earlier lines
)

// An editor is the line that is being typed, and the lines before it.
type editor struct {
	line    []rune
	at      int
	killed  []rune // by Ctrl-K
	history []string
	back    int // how many lines up the history the line is from
}

func (e *editor) insert(chars ...rune) {
	if len(e.line)+len(chars) <= maxLine {
		e.line = slices.Insert(e.line, e.at, chars...)
		e.at += len(chars)
	}
}

// cut removes the characters between the cursor and another place.
func (e *editor) cut(to int) {
	to = max(0, min(to, len(e.line)))
	e.line = slices.Delete(e.line, min(e.at, to), max(e.at, to))
	e.at = min(e.at, to)
}

func (e *editor) key(key input.Key, char rune, shift bool) {
	step := 1
	if shift {
		step = maxLine
	}
	switch {
	case key == input.KeyLeftArrow:
		e.at = max(e.at-step, 0)
	case key == input.KeyRightArrow:
		e.at = min(e.at+step, len(e.line))
	case key == input.KeyUpArrow && shift:
		e.search()
	case key == input.KeyUpArrow:
		e.recall(e.back + 1)
	case key == input.KeyDownArrow:
		e.recall(e.back - step)
	case key == input.KeyBackspace:
		e.cut(e.at - step)
	case key == input.KeyDel:
		e.cut(e.at + step)
	case key == input.KeyTab:
		e.insert(' ')
	case !unicode.IsControl(char):
		e.insert(char)
	}
}

// control obeys a letter that was typed with Ctrl.
func (e *editor) control(letter rune) {
	switch letter {
	case 'a':
		e.at = 0
	case 'z':
		e.at = len(e.line)
	case 'b':
		e.recall(0)
	case 'h':
		e.cut(e.at - 1)
	case 'k':
		e.killed = slices.Clone(e.line[e.at:])
		e.cut(len(e.line))
	case 'y':
		e.insert(e.killed...)
	case 'r':
		e.search()
	case 'u':
		e.cut(0)
	case 'w':
		before := strings.TrimRight(string(e.line[:e.at]), " ")
		e.cut(len([]rune(before[:strings.LastIndexByte(before, ' ')+1])))
	case 'x':
		e.line, e.at = nil, 0
	}
}

// recall shows the line so many up the history, or for 0 an empty one.
func (e *editor) recall(back int) {
	e.back, e.line = max(0, min(back, len(e.history))), nil
	if e.back > 0 {
		e.line = []rune(e.history[len(e.history)-e.back])
	}
	e.at = len(e.line)
}

// search recalls the next older line that begins with what is left of the cursor.
func (e *editor) search() {
	at, start := e.at, strings.ToLower(string(e.line[:e.at]))
	for back := e.back + 1; back <= len(e.history); back++ {
		if strings.HasPrefix(strings.ToLower(e.history[len(e.history)-back]), start) {
			e.recall(back)
			e.at = min(at, len(e.line))
			return
		}
	}
}

// finish returns the line, remembers it and begins another.
func (e *editor) finish() string {
	line := string(e.line)
	if line != "" && (len(e.history) == 0 || line != e.history[len(e.history)-1]) {
		e.history = append(e.history, line)
	}
	for len(e.history) > 1 && len(strings.Join(e.history, "\n")) > historySize {
		e.history = e.history[1:]
	}
	e.recall(0)
	return line
}
