// Package textline edits a line of text by the keys that string gadgets and the
// console have in common.
package textline

import (
	"slices"

	"github.com/lorraine/lorraine/intuition/input"
)

// A Line is text with a cursor.
type Line struct {
	Text []rune
	At   int
}

// Set replaces the text, and puts the cursor at its end.
func (l *Line) Set(text string) {
	l.Text = []rune(text)
	l.At = len(l.Text)
}

// Insert adds characters before the cursor.
func (l *Line) Insert(chars ...rune) {
	l.Text = slices.Insert(l.Text, l.At, chars...)
	l.At += len(chars)
}

func (l *Line) cut(from, to int) { l.Text, l.At = slices.Delete(l.Text, from, to), from }

// Key obeys Left, Right, Backspace and Del, which with Shift reach to the end of
// the line. It reports whether the key was one of them.
func (l *Line) Key(key input.Key, shift bool) bool {
	left, right := max(l.At-1, 0), min(l.At+1, len(l.Text))
	if shift {
		left, right = 0, len(l.Text)
	}
	switch key {
	case input.KeyLeftArrow:
		l.At = left
	case input.KeyRightArrow:
		l.At = right
	case input.KeyBackspace:
		l.cut(left, l.At)
	case input.KeyDel:
		l.cut(l.At, right)
	default:
		return false
	}
	return true
}

// Control obeys a letter, in lower case, that was typed with Ctrl.
func (l *Line) Control(letter rune) {
	switch letter {
	case 'a':
		l.At = 0
	case 'z':
		l.At = len(l.Text)
	case 'k':
		l.cut(l.At, len(l.Text))
	case 'u':
		l.cut(0, l.At)
	case 'x':
		l.Set("")
	case 'w':
		start := l.At
		for start > 0 && l.Text[start-1] == ' ' {
			start--
		}
		for start > 0 && l.Text[start-1] != ' ' {
			start--
		}
		l.cut(start, l.At)
	}
}
