// Package input has the events that a host feeds to Intuition: the mouse, the
// Amiga's keyboard, and the focus of the host's own window.
package input

import "image"

// Kind says what an Event reports.
type Kind uint8

// The kinds of event.
const (
	MouseMove Kind = iota + 1
	ButtonDown
	ButtonUp
	KeyDown
	KeyUp
	FocusLost // lets go of every key and button
	FocusGained
	Wheel        // by the notches in To; a positive Y scrolls down
	CloseRequest // the user wants the host's window closed
	Fullscreen   // the user made the host's window fill the display
	Windowed     // or made it a window again
)

// Button is one of the mouse's two.
type Button uint8

// The left button selects and the right one shows the menus.
const (
	LeftButton Button = iota
	RightButton
)

// An Event is one thing that the user did.
type Event struct {
	Kind Kind

	// To is where a MouseMove goes, in dots: the pixels of a hires interlaced
	// screen, counted from the top left of the display.
	To image.Point

	Button Button
	// Double marks a ButtonDown as the second of a double-click. The host
	// judges that, so that the user's own setting holds.
	Double bool

	Key Key
	// Char is what a KeyDown types on the user's layout, or 0. A key that is
	// held sends one KeyDown; Intuition does the repeating.
	Char rune
}

// Qualifier is the set of modifiers that went with an event.
type Qualifier uint16

// The qualifier bits, as the Amiga numbers them.
const (
	LeftShift Qualifier = 1 << iota
	RightShift
	CapsLock
	Ctrl
	LeftAlt
	RightAlt
	LeftAmiga
	RightAmiga
	Keypad
	Repeat

	Shift = LeftShift | RightShift
	Alt   = LeftAlt | RightAlt
	Amiga = LeftAmiga | RightAmiga
)

// Has reports whether any of the bits in mask is set.
func (q Qualifier) Has(mask Qualifier) bool { return q&mask != 0 }
