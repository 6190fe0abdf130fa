package script

import (
	"errors"
	"fmt"
	"io"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/cmd/host/capture"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/input"
)

// ErrQuit is what the command quit returns.
var ErrQuit = errors.New("quit")

// A Stage is the host on which a script is played.
type Stage interface {
	// Machine returns the machine, which the script only looks at.
	Machine() *apps.Machine
	// Step lets one field pass, in which the events happen.
	Step(events ...input.Event) error
	// Screenshot writes the picture to a file.
	Screenshot(path string, style capture.Style) error
}

// A Runner plays commands on a stage.
type Runner struct {
	Stage Stage
	Dumps io.Writer // gets one write for each dump

	held input.Qualifier
}

// Run plays one command. Its error gives the line, and wraps any of the stage's.
func (r *Runner) Run(c Command) error {
	err := c.run(r)
	if missing := (*intuition.UnknownError)(nil); errors.As(err, &missing) {
		err = unknown(missing.Kind, missing.Name, missing.Known)
	}
	if err != nil {
		return fmt.Errorf("line %d: %w", c.Line, err)
	}
	return nil
}

// fields lets a field pass for each list of events.
func (r *Runner) fields(lists ...[]input.Event) error {
	for _, events := range lists {
		if err := r.Stage.Step(events...); err != nil {
			return err
		}
	}
	return nil
}

func (r *Runner) intuition() *intuition.Intuition { return r.Stage.Machine().Intuition() }
