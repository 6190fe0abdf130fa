package script

import (
	"errors"
	"fmt"
	"io"

	"github.com/lorraine/lorraine/cmd/host/capture"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/input"
)

// ErrQuit is what the command quit returns.
var ErrQuit = errors.New("quit")

// An Interpreter plays commands on a machine of any edition.
type Interpreter struct {
	Machine    machine.Machine           // is only looked at
	Step       func(machine.Input) error // lets one field pass
	Screenshot func(path string, style capture.Style) error
	ReadDisk   func(path string) (machine.Disk, error) // may be nil
	Dumps      io.Writer                               // gets one write for each dump
	Director   Director                                // may be nil

	hands
}

// A Director is told what a script wants in a film, beyond the machine's picture.
type Director interface {
	// Caption shows a text until the next, which may be empty.
	Caption(text string)
	// ShowPointer says that the pointer is about to travel, and should be seen.
	ShowPointer()
}

// hands is what lasts from one command to the next.
type hands struct {
	held  input.Qualifier
	human bool // the pace
}

// Run plays one command. Its error gives the line, and wraps any of the host's.
func (r *Interpreter) Run(c Command) error {
	err := c.run(r)
	if missing, ok := errors.AsType[*intuition.UnknownError](err); ok {
		err = unknown(missing.Kind, missing.Name, missing.Known)
	}
	if err != nil {
		return fmt.Errorf("line %d: %w", c.Line, err)
	}
	return nil
}

func (r *Interpreter) step(events ...input.Event) error { return r.Step(machine.Input{Events: events}) }
