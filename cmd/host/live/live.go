// Package live runs a machine in real time, whatever library has the window and
// the sound card. A Player plays sound aloud on a Device, and a Pacer says when
// each field is due and keeps the Player's queue level.
package live

import "github.com/lorraine/lorraine/intuition/input"

// Activity is what the user did during one field.
type Activity struct {
	Events     []input.Event // for the machine
	Dropped    []string      // the host's paths of files dropped on the window
	Screenshot bool          // F12 or Print Screen was pressed
	Closed     bool          // the window was closed
}
