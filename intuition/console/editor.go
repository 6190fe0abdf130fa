package console

import (
	"slices"
	"strings"
	"unicode"

	"github.com/lorraine/lorraine/intuition/input"
	"github.com/lorraine/lorraine/intuition/internal/textline"
)

const (
	maxLine     = 1000 // characters that can be typed
	historySize = 2048 // bytes of earlier lines
)

// An editor is the line that is being typed, and the lines before it.
type editor struct {
	textline.Line
	killed  []rune // by Ctrl-K
	history []string
	back    int // how many lines up the history the line is from
}

func (e *editor) insert(chars ...rune) {
	if len(e.Text)+len(chars) <= maxLine {
		e.Insert(chars...)
	}
}

func (e *editor) key(key input.Key, char rune, shift bool) {
	switch {
	case e.Key(key, shift):
	case key == input.KeyUpArrow && shift:
		e.search()
	case key == input.KeyUpArrow:
		e.recall(e.back + 1)
	case key == input.KeyDownArrow && shift:
		e.recall(0)
	case key == input.KeyDownArrow:
		e.recall(e.back - 1)
	case key == input.KeyTab:
		e.insert(' ')
	case !unicode.IsControl(char):
		e.insert(char)
	}
}

// control obeys a letter that was typed with Ctrl.
func (e *editor) control(letter rune) {
	switch letter {
	case 'b':
		e.recall(0)
	case 'h':
		e.Key(input.KeyBackspace, false)
	case 'k':
		e.killed = slices.Clone(e.Text[e.At:])
	case 'y':
		e.insert(e.killed...)
	case 'r':
		e.search()
	}
	e.Control(letter)
}

// recall shows the line so many up the history, or for 0 an empty one.
func (e *editor) recall(back int) {
	e.back, e.Text = max(0, min(back, len(e.history))), nil
	if e.back > 0 {
		e.Text = []rune(e.history[len(e.history)-e.back])
	}
	e.At = len(e.Text)
}

// search recalls the next older line that begins with what is left of the cursor.
func (e *editor) search() {
	at, start := e.At, strings.ToLower(string(e.Text[:e.At]))
	for back := e.back + 1; back <= len(e.history); back++ {
		if strings.HasPrefix(strings.ToLower(e.history[len(e.history)-back]), start) {
			e.recall(back)
			e.At = min(at, len(e.Text))
			return
		}
	}
}

// finish returns the line, remembers it and begins another.
func (e *editor) finish() string {
	line := string(e.Text)
	if line != "" && (len(e.history) == 0 || line != e.history[len(e.history)-1]) {
		e.history = append(e.history, line)
	}
	for len(e.history) > 1 && len(strings.Join(e.history, "\n")) > historySize {
		e.history = e.history[1:]
	}
	e.recall(0)
	return line
}
