package pagehost

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/lorraine/lorraine/apps/plaintext"
	"github.com/lorraine/lorraine/intuition/input"
)

// keyCodes has the Amiga's key for each code of a KeyboardEvent, but for letters,
// digits and function keys.
var keyCodes = map[string]input.Key{
	"Space": input.KeySpace, "Backspace": input.KeyBackspace, "Tab": input.KeyTab, "Enter": input.KeyReturn,
	"Escape": input.KeyEsc, "Delete": input.KeyDel, "PageDown": input.KeyHelp, "Help": input.KeyHelp,
	"ArrowUp": input.KeyUpArrow, "ArrowDown": input.KeyDownArrow, "ArrowLeft": input.KeyLeftArrow, "ArrowRight": input.KeyRightArrow,

	"Backquote": 0x00, "Minus": 0x0B, "Equal": 0x0C, "Backslash": 0x0D, "BracketLeft": 0x1A, "BracketRight": 0x1B,
	"Semicolon": 0x29, "Quote": 0x2A, "IntlBackslash": 0x30, "Comma": 0x38, "Period": 0x39, "Slash": 0x3A,

	"Numpad0": input.KeyPad0, "Numpad1": input.KeyPad1, "Numpad2": input.KeyPad2, "Numpad3": input.KeyPad3,
	"Numpad4": input.KeyPad4, "Numpad5": input.KeyPad5, "Numpad6": input.KeyPad6, "Numpad7": input.KeyPad7,
	"Numpad8": input.KeyPad8, "Numpad9": input.KeyPad9, "NumpadDecimal": input.KeyPadPoint, "NumpadEnter": input.KeyPadEnter,
	"NumpadSubtract": input.KeyPadMinus, "NumpadAdd": input.KeyPadPlus,
	"NumpadDivide": input.KeyPadDivide, "NumpadMultiply": input.KeyPadTimes,

	"ShiftLeft": input.KeyLeftShift, "ShiftRight": input.KeyRightShift, "ControlLeft": input.KeyCtrl, "AltRight": input.KeyRightAlt,
	"AltLeft": input.KeyLeftAmiga, "MetaRight": input.KeyRightAmiga, "ControlRight": input.KeyRightAmiga, "ContextMenu": input.KeyRightAmiga,
}

// keyAt returns the Amiga's key for a code, or KeyOther.
func keyAt(code string) input.Key {
	if key, ok := keyCodes[code]; ok {
		return key
	}
	if n, err := strconv.Atoi(strings.TrimPrefix(code, "F")); err == nil && n >= 1 && n <= 10 {
		return input.KeyF1 + input.Key(n-1)
	}
	if name := strings.TrimPrefix(strings.TrimPrefix(code, "Key"), "Digit"); len(name) == 1 {
		return input.KeyFor(rune(name[0]))
	}
	return input.KeyOther
}

// A keyboard turns the browser's keys into the Amiga's.
type keyboard struct {
	held     []string // the codes that the machine knows to be down
	capsLock bool
}

func (k *keyboard) holds(key input.Key) bool {
	return slices.ContainsFunc(k.held, func(code string) bool { return keyAt(code) == key })
}

func (k *keyboard) down(e event) (events []input.Event) {
	if e.Caps != k.capsLock { // the Amiga's key is down for as long as the LED is on
		k.capsLock = e.Caps
		events = append(events, input.Event{Kind: input.KeyUp, Key: input.KeyCapsLock})
		if e.Caps {
			events[0].Kind = input.KeyDown
		}
	}
	if e.Key == "AltGraph" { // Windows sends a false Ctrl before AltGr
		events = append(events, k.up("ControlLeft")...)
	}
	key, char := keyAt(e.Code), rune(0)
	if chars := []rune(e.Key); len(chars) == 1 {
		char = chars[0]
	}
	switch {
	case key == input.KeyOther && char != 0:
		return append(events, typedEvents(e.Key)...)
	case key == input.KeyOther || slices.Contains(k.held, e.Code):
		return events
	case key.FixedChar() != 0:
		char = key.FixedChar()
	case char > unicode.MaxASCII && k.holds(input.KeyLeftAmiga), // a Mac's Option key has changed it
		char > unicode.MaxLatin1 && (k.holds(input.KeyCtrl) || k.holds(input.KeyRightAmiga)): // no menu has that alphabet
		char = key.Char(e.Shift)
	}
	if !k.holds(key) {
		events = append(events, input.Event{Kind: input.KeyDown, Key: key, Char: char})
	}
	k.held = append(k.held, e.Code)
	return events
}

func (k *keyboard) up(code string) []input.Event {
	i := slices.Index(k.held, code)
	if i < 0 {
		return nil
	}
	k.held = slices.Delete(k.held, i, i+1)
	if key := keyAt(code); !k.holds(key) {
		return []input.Event{{Kind: input.KeyUp, Key: key}}
	}
	return nil
}

// typedEvents returns the strokes for text that came from no key: a phone's keyboard,
// an input method or the clipboard.
func typedEvents(text string) (events []input.Event) {
	for _, char := range strings.ReplaceAll(plaintext.Straighten(text), "\n", "\r") {
		key := input.KeyFor(char)
		for _, fixed := range []input.Key{input.KeyReturn, input.KeyBackspace, input.KeyTab} {
			if char == fixed.FixedChar() {
				key = fixed
			}
		}
		events = append(events, input.Event{Kind: input.KeyDown, Key: key, Char: char}, input.Event{Kind: input.KeyUp, Key: key})
	}
	return events
}
