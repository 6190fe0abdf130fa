package script

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/lorraine/lorraine/apps/plaintext"
	"github.com/lorraine/lorraine/intuition/input"
)

var keyNames = map[string]input.Key{
	"f1": input.KeyF1, "f2": input.KeyF2, "f3": input.KeyF3, "f4": input.KeyF4, "f5": input.KeyF5,
	"f6": input.KeyF6, "f7": input.KeyF7, "f8": input.KeyF8, "f9": input.KeyF9, "f10": input.KeyF10,
	"kp0": input.KeyPad0, "kp1": input.KeyPad1, "kp2": input.KeyPad2, "kp3": input.KeyPad3, "kp4": input.KeyPad4,
	"kp5": input.KeyPad5, "kp6": input.KeyPad6, "kp7": input.KeyPad7, "kp8": input.KeyPad8, "kp9": input.KeyPad9,
	"up": input.KeyUpArrow, "down": input.KeyDownArrow, "left": input.KeyLeftArrow, "right": input.KeyRightArrow,
	"help": input.KeyHelp, "esc": input.KeyEsc, "return": input.KeyReturn, "kpenter": input.KeyPadEnter,
	"space": input.KeySpace, "tab": input.KeyTab, "backspace": input.KeyBackspace, "del": input.KeyDel,
	"shift": input.KeyLeftShift, "ctrl": input.KeyCtrl, "alt": input.KeyLeftAlt,
	"lamiga": input.KeyLeftAmiga, "ramiga": input.KeyRightAmiga,
}

// pcNames are the names that a PC's keyboard has for some of the keys.
var pcNames = map[string]string{"enter": "return", "escape": "esc", "delete": "del"}

// KeyName returns what scripts call a key, or "" if they have no name for it.
func KeyName(key input.Key) string {
	for name, named := range keyNames {
		if named == key {
			return name
		}
	}
	if char := key.Char(false); typable(char) && input.KeyFor(char) == key {
		return string(char)
	}
	return ""
}

// A stroke is a key, and the character that it types with no Shift held.
type stroke struct {
	key  input.Key
	char rune
}

// A chord is strokes that go down in order and come up in reverse.
type chord []stroke

func parseKeys(play func(*Interpreter, chord)) parser {
	return func(args []string) (Command, error) {
		var chords []chord
		for _, arg := range args {
			c, err := parseChord(plaintext.Straighten(arg))
			if err != nil {
				return Command{}, err
			}
			chords = append(chords, c)
		}
		return playChords(chords, play), nil
	}
}

func playChords(chords []chord, play func(*Interpreter, chord)) Command {
	return Command{run: func(r *Interpreter) {
		for _, c := range chords {
			if r.err == nil {
				play(r, c)
			}
		}
	}}
}

func parseReset([]string) (Command, error) {
	return parseKeys((*Interpreter).tap)([]string{"ctrl+lamiga+ramiga"})
}

func parseChord(text string) (chord, error) {
	var c chord
	for more := true; more; {
		// A plus sign at the start of a name is the plus key, not a separator.
		_, size := utf8.DecodeRuneInString(text)
		name, rest, joined := strings.Cut(text[size:], "+")
		s, err := parseStroke(strings.ToLower(text[:size] + name))
		if err != nil {
			return nil, err
		}
		c, text, more = append(c, s), rest, joined
	}
	return c, nil
}

func parseStroke(name string) (stroke, error) {
	if key, ok := keyNames[cmp.Or(pcNames[name], name)]; ok {
		return stroke{key, key.Char(false)}, nil
	}
	if chars := []rune(name); len(chars) == 1 && typable(chars[0]) {
		return stroke{input.KeyFor(chars[0]), chars[0]}, nil
	}
	return stroke{}, unknown("key", name, slices.Sorted(maps.Keys(keyNames)))
}

func typable(char rune) bool { return unicode.IsPrint(char) && char <= unicode.MaxLatin1 }

func parseType(args []string) (Command, error) {
	var chords []chord
	for _, char := range plaintext.Straighten(args[0]) {
		if unicode.IsControl(char) {
			return Command{}, fmt.Errorf("%q cannot be typed: tap such a key by its name, as in key tab", char)
		}
		if !typable(char) {
			return Command{}, fmt.Errorf("%q cannot be typed: the Amiga has only Latin-1", char)
		}
		key := input.KeyFor(char)
		c := chord{{key, char}}
		if key != input.KeyOther && key.Char(false) != char {
			c = chord{{key: input.KeyLeftShift}, c[0]}
		}
		chords = append(chords, c)
	}
	return playChords(chords, func(r *Interpreter, c chord) { r.pressChord(c, pressTime/2, r.keystrokeGap()) }), nil
}

func (r *Interpreter) tap(c chord) { r.pressChord(c, pressTime, restTime) }

// pressChord presses and releases a chord. The times count only at the human pace.
func (r *Interpreter) pressChord(c chord, hold, rest time.Duration) {
	r.keysDown(c)
	r.pause(hold)
	if r.err == nil { // else the machine still has the keys down
		r.keysUp(c)
	}
	r.pause(rest)
}

func (r *Interpreter) keysDown(c chord) {
	var events []input.Event
	for _, s := range c {
		r.held |= s.key.Qualifier()
		if r.held.Has(input.Shift) {
			s.char = s.shifted()
		}
		if s.key == input.KeyReturn && r.held.Has(input.Alt) {
			continue // Alt+Return switches fullscreen, so a real keyboard never sends it either
		}
		events = append(events, input.Event{Kind: input.KeyDown, Key: s.key, Char: s.char})
	}
	r.step(events...)
}

func (s stroke) shifted() rune {
	if s.key != input.KeyOther {
		return s.key.Char(true)
	}
	if upper := unicode.ToUpper(s.char); typable(upper) {
		return upper
	}
	return s.char
}

func (r *Interpreter) keysUp(c chord) {
	var events []input.Event
	for _, s := range slices.Backward(c) {
		r.held &^= s.key.Qualifier()
		events = append(events, input.Event{Kind: input.KeyUp, Key: s.key})
	}
	r.step(events...)
}
