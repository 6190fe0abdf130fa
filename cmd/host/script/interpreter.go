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

	held input.Qualifier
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

// fields lets a field pass for each list of events.
func (r *Interpreter) fields(lists ...[]input.Event) error {
	for _, events := range lists {
		if err := r.step(events...); err != nil {
			return err
		}
	}
	return nil
}
