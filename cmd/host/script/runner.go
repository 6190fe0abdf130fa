package script

import (
	"io"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/cmd/host/capture"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/intuition/input"
)

// A Stage is a host of today's machine.
type Stage interface {
	// Machine returns the machine, which the script only looks at.
	Machine() *apps.Machine
	// Step lets one field pass, in which the events happen.
	Step(events ...input.Event) error
	// Screenshot writes the picture to a file.
	Screenshot(path string, style capture.Style) error
}

// A Runner is an Interpreter on a Stage.
type Runner struct {
	Stage Stage
	Dumps io.Writer // gets one write for each dump

	state
}

// Run plays one command. Its error gives the line, and wraps any of the stage's.
func (r *Runner) Run(c Command) error {
	in := Interpreter{
		Machine: machine.Native(r.Stage.Machine()), Screenshot: r.Stage.Screenshot, Dumps: r.Dumps, state: r.state,
		Step: func(in machine.Input) error { return r.Stage.Step(in.Events...) },
	}
	defer func() { r.state = in.state }()
	return in.Run(c)
}
