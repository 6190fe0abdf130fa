package intuition

import (
	"slices"
	"unicode"

	"github.com/lorraine/lorraine/intuition/input"
)

const (
	repeatDelay  = 30 // fields before a held key repeats
	repeatPeriod = 3
)

// keyboard tracks the keys that are held down, and their repeat.
type keyboard struct {
	qualifier input.Qualifier
	held      []input.Key
	last      Message // the press that repeats
	repeatAt  int     // the field of its next repeat, or 0
}

func (in *Intuition) keyDown(key input.Key, char rune) {
	k := &in.keyboard
	k.held = toEnd(k.held, key)
	press := Message{Key: key, Char: char, Qualifier: key.Qualifier()}
	if fixed := key.FixedChar(); fixed != 0 {
		press.Char = fixed
	}
	if key.IsModifier() {
		k.qualifier |= key.Qualifier()
		in.sendRawKey(press)
		return
	}
	k.last, k.repeatAt = press, in.field+repeatDelay
	in.press(press)
}

func (in *Intuition) keyUp(key input.Key) {
	k := &in.keyboard
	if !slices.Contains(k.held, key) {
		return
	}
	k.held = without(k.held, key)
	k.qualifier &^= key.Qualifier()
	if key == k.last.Key {
		k.repeatAt = 0
	}
	in.sendRawKey(Message{Key: key, Qualifier: key.Qualifier() & input.Keypad, Released: true})
}

// sendRawKey passes a modifier or a release to a window that wants only raw keys. No
// requester or menu blocks these, or the program would think a key held for ever.
func (in *Intuition) sendRawKey(m Message) {
	if w := in.active(); w != nil && w.idcmp&VanillaKey == 0 {
		m.Class = RawKey
		w.send(m)
	}
}

func (in *Intuition) releaseKeys() {
	for len(in.keyboard.held) > 0 {
		in.keyUp(in.keyboard.held[0])
	}
}

func (in *Intuition) repeatKey() {
	k := &in.keyboard
	if k.repeatAt != in.field {
		return
	}
	k.repeatAt += repeatPeriod
	if !k.qualifier.Has(input.Amiga) {
		repeat := k.last
		repeat.Qualifier |= input.Repeat
		in.press(repeat)
	}
}

// press routes a key press to the first that wants it: an alert, the open menus, a
// system shortcut, a string gadget, a menu's command key or the active window.
func (in *Intuition) press(m Message) {
	w, held, letter := in.active(), in.keyboard.qualifier, unicode.ToLower(m.Char)
	switch {
	case len(in.alerts) > 0:
		if m.Char == '\r' || m.Key == input.KeyEsc {
			in.keyboard.repeatAt = 0
			in.dismissAlert()
		}
	case in.menus != nil:
		if m.Key == input.KeyEsc {
			in.keyboard.repeatAt = 0
			in.closeMenus()
		}
	case held.Has(input.LeftAmiga) && letter == 'n':
		if in.workbench != nil {
			in.workbench.ToFront()
		}
	case held.Has(input.LeftAmiga) && letter == 'm':
		if len(in.screens) > 0 {
			in.screens[0].ToBack()
		}
	case w == nil:
	case held.Has(input.LeftAmiga) && (letter == 'v' || letter == 'b') && !w.asking:
	case in.editing != nil && !in.editing.leavesToWindow(m.Key):
		in.edit(m.Key, m.Char, held)
	case held.Has(input.RightAmiga) && w.pickCommand(letter):
	case w.acceptsKeys():
		m.Class = RawKey
		if m.Char != 0 && w.idcmp&VanillaKey != 0 {
			m.Class = VanillaKey
		}
		w.send(m)
	}
}
