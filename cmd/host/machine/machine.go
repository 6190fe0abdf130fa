// Package machine is all that a host knows of the machine that it runs, which
// may be today's or a frozen edition.
package machine

import (
	"image"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/input"
	"github.com/lorraine/lorraine/paula"
)

// A Machine is stepped a field at a time. One that breaks down is Done, and its
// Status says why. Its results are good until the next call.
type Machine interface {
	// Step lets one field pass. It makes no picture. It returns the field's sound, and the
	// errors of the programs that have failed since the last Step.
	Step(Input) (sound []paula.Frame, failures []error)
	Status() Status
	Picture() *intuition.Picture
	Dump() (apps.Dump, error)
	// Locate returns the dots that the pointer must visit to reach a place.
	Locate(Place) ([]image.Point, error)
	// List returns the full paths of what a directory holds, or for "" the volumes. A directory's
	// path ends in a slash. It leaves out Home:, which is among the saved files.
	List(dir string) ([]string, error)
	ReadFile(path string) ([]byte, error)
	// Close ends the programs, which may still save something.
	Close()
}

// Input is what happens to a machine in one field.
type Input struct {
	Events []input.Event `json:",omitempty"`
	Eject  []int         `json:",omitempty"` // drives, from 0
	Insert []Disk        `json:",omitempty"` // each goes into the first empty drive
	// Deaf says that nobody listens, so Step need not return the sound.
	Deaf bool `json:",omitempty"`
}

// Status is how a machine stands between two fields. The methods of
// apps.Machine that have the same names describe its members.
type Status struct {
	Field    int
	SoundSum uint32
	Timing   apps.Timing
	Prefs    apps.Prefs
	Title    string
	Saying   string `json:",omitempty"`

	Idle, Quiet, Careful, Done bool

	// WakeAt is the first field in which anything can change without input. Until then a
	// host may sleep, and step the fields later. It is 0 if that may be the next field, as
	// it always is in the first edition.
	WakeAt int `json:",omitempty"`

	Drives int // for disks; the first edition has none

	Output string `json:"-"` // what the first program has printed in the last field
	Err    error  `json:"-"`
}

// A Place is a path through the menus, else a gadget's name, else a pixel of the
// front screen.
type Place struct {
	Menu  []string
	Name  string
	Pixel image.Point
}
