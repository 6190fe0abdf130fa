package intuition

import (
	"image"
	"unicode"

	"github.com/lorraine/lorraine/intuition/input"
)

// Class is a kind of message, or a set of kinds.
type Class uint32

// The classes, with the Amiga's bit numbers.
const (
	NewSize        Class = 1 << 1
	RefreshWindow  Class = 1 << 2 // the look or the number of colours has changed
	MouseButtons   Class = 1 << 3 // a press or release that Intuition had no use for
	MouseMove      Class = 1 << 4 // with ReportMouse, or with a Gadget whose knob moves
	GadgetDown     Class = 1 << 5
	GadgetUp       Class = 1 << 6
	MenuPick       Class = 1 << 8
	CloseWindow    Class = 1 << 9
	RawKey         Class = 1 << 10 // presses and releases; with VanillaKey, only presses that type nothing
	ActiveWindow   Class = 1 << 18 // also when the host's window gets the focus
	InactiveWindow Class = 1 << 19 // also when the host's window loses it
	VanillaKey     Class = 1 << 21 // a press that types a character
	IntuiTicks     Class = 1 << 22 // about ten a second while the window is active
)

// The classes that the Amiga has no bits for.
const (
	MouseWheel Class = 1 << 27 // over a window that has no Scroller
	IconDrop   Class = 1 << 28 // a drag of one of the window's FileIcons has ended
)

const (
	keyClasses = RawKey | VanillaKey
	// userActions are what the user does on purpose, and expects an answer to.
	userActions = keyClasses | MouseButtons | GadgetDown | GadgetUp | MenuPick | CloseWindow | MouseWheel | IconDrop
	// stateClasses report a current state, so a new message replaces an older one in the port.
	stateClasses = NewSize | RefreshWindow | MouseMove | IntuiTicks | ActiveWindow | InactiveWindow

	typeAhead = 128  // key presses that a port remembers
	portLimit = 1024 // messages of any kind
)

// A Message tells a task what happened in one of its windows.
type Message struct {
	Class     Class
	Window    *Window
	Qualifier input.Qualifier
	Mouse     image.Point // in the window's coordinates
	Field     int

	Gadget *Gadget
	Value  int     // of the Gadget, as it was then
	Picks  []*Item // of a MenuPick, in order; none if the user only looked

	Key      input.Key
	Char     rune
	Button   input.Button
	Released bool // the Key or Button went up
	Double   bool // the press was the second of a double-click

	Wheel  image.Point     // the notches of a MouseWheel; a positive Y is down
	Box    image.Rectangle // that was dragged out in a window with SelectBox
	Target *Window         // under an IconDrop, or nil
	Moved  image.Point     // how far the icons of an IconDrop were dragged
}

// Shortcut returns the character of a key press as single-key commands want
// it: in lower case, with the digit keys giving digits on any layout. It is 0
// for other messages, and while Ctrl or an Amiga key is held.
func (m Message) Shortcut() rune {
	if m.Class&keyClasses == 0 || m.Released || m.Qualifier.Has(input.Ctrl|input.Amiga) {
		return 0
	}
	// The top row of a French keyboard types signs unless Shift is held.
	if digit := m.Key.Char(false); unicode.IsDigit(digit) && !m.Qualifier.Has(input.Shift|input.Alt) {
		return digit
	}
	return unicode.ToLower(m.Char)
}

// Next makes the window's task wait for a message, and returns it.
func (w *Window) Next() Message { return w.Port.Next(w.task) }

// send delivers a message, unless w is nil or its IDCMP lacks the message's class.
func (w *Window) send(m Message) {
	if w == nil || w.idcmp&m.Class == 0 {
		return
	}
	m.Window, m.Mouse, m.Field = w, w.Mouse(), w.in.field
	m.Qualifier |= w.in.keyboard.qualifier
	if m.Gadget != nil {
		m.Value = m.Gadget.Value
	}
	switch {
	case m.Class&stateClasses != 0:
		w.Port.Drop(func(old Message) bool { return old.Class == m.Class && old.Window == w && old.Gadget == m.Gadget })
	case w.Port.Count(func(Message) bool { return true }) >= portLimit:
		return
	case m.isPress() && !w.roomForPress(m):
		return
	}
	w.Port.Put(m)
}

func (m Message) isPress() bool { return m.Class&keyClasses != 0 && !m.Released }

// roomForPress keeps a held key from piling up repeats behind a busy program.
func (w *Window) roomForPress(m Message) bool {
	waiting := w.Port.Count(Message.isPress)
	return waiting == 0 || waiting < typeAhead && !m.Qualifier.Has(input.Repeat)
}
