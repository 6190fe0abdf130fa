package host

import (
	"context"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/intuition/input"
	"github.com/lorraine/lorraine/paula"
)

// A Console is where a person sits: a window, a mouse, a keyboard and a speaker. It
// sets the machine's pace. If it has a method MaySleep(fields int), that is called
// before each Await with the number of fields that may run late.
type Console interface {
	// Await returns what the user has done, once the next field is due or the
	// context has ended. The next call may reuse the events.
	Await(ctx context.Context) (Activity, error)
	// Present shows the machine's picture, as its Prefs ask, and plays the sound
	// of the field that has just passed. A console that also has a method Show,
	// which takes a machine.Machine, gets that call instead, and so suits any edition.
	Present(m *apps.Machine, sound []paula.Frame) error
	// Notice shows a line of text for a moment, over the picture and not in it.
	Notice(text string)
}

// Activity is what the user did during one field.
type Activity struct {
	Events     []input.Event // for the machine
	Dropped    []string      // the host's paths of files dropped on the window
	Screenshot bool          // F12 or Print Screen was pressed
	Closed     bool          // the window was closed
}
