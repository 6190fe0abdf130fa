package script

import (
	"cmp"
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
	Machine    machine.Machine           // is only read; Step advances it
	Step       func(machine.Input) error // lets one field pass
	Screenshot func(path string, style capture.Style) error
	ReadDisk   func(path string) (machine.Disk, error) // may be nil
	Dumps      io.Writer                               // gets one write for each dump
	Director   Director                                // may be nil

	state
	// err is the first error of the command under way. Once it is set no more fields
	// pass, so a gesture can be written as its steps, with no check between them.
	err error
}

// A Director is told what a script wants in a film, beyond the machine's picture.
type Director interface {
	// Caption shows a text until the next call. An empty text clears it.
	Caption(text string)
	// ShowPointer says that the pointer is about to travel, and should be seen.
	ShowPointer()
}

// state is what lasts from one command to the next.
type state struct {
	held  input.Qualifier // the modifier keys that are down
	human bool            // the pace is human, not instant
}

// Run plays one command. Its error gives the line, and wraps any of the host's.
func (r *Interpreter) Run(c Command) error {
	r.err = nil
	c.run(r)
	if missing, ok := errors.AsType[*intuition.UnknownError](r.err); ok {
		r.err = unknown(missing.Kind, missing.Name, missing.Known)
	}
	if r.err != nil {
		return fmt.Errorf("line %d: %w", c.Line, r.err)
	}
	return nil
}

// ok keeps the command's first error, and reports whether there has been none.
func (r *Interpreter) ok(err error) bool {
	r.err = cmp.Or(r.err, err)
	return r.err == nil
}

// send lets one field pass with some input.
func (r *Interpreter) send(in machine.Input) {
	if r.err == nil {
		r.err = r.Step(in)
	}
}

func (r *Interpreter) step(events ...input.Event) { r.send(machine.Input{Events: events}) }
