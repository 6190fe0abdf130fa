// Package host runs a Machine: at a Console or headless, by hand, from a script
// or from a recording, and into screenshots, sound files and films.
//
// It needs no SDL; package host/sdl has the Console that does.
package host

import (
	"context"
	"errors"
	"io"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/cmd/host/capture"
	"github.com/lorraine/lorraine/cmd/host/recording"
	"github.com/lorraine/lorraine/cmd/host/script"
	"github.com/lorraine/lorraine/intuition/input"
)

// A Run says what to run, who works it and what to keep. Only Program is needed.
type Run struct {
	// Setup gives the machine's standard, seed and preferences, and is the
	// beginning of its recording. Its Files must be those of the Disk.
	Setup   recording.Setup
	Program apps.Program
	HotKeys map[input.Key]apps.Program
	Disk    saved.Disk // nil for a disk in memory that holds the Setup's files

	// OpenConsole is called once the outputs are known to be writable. If it is
	// nil the run is headless, and goes as fast as it can.
	OpenConsole func() (Console, error)

	// The machine is worked by Replay, then by Script, then by Pipe, and at a
	// console then by the user.
	Replay *recording.Recording
	Rush   bool // through the Replay, even at a console
	Script []script.Command
	Pipe   io.Reader // a script whose lines run as they arrive
	// Until ends the run when so many fields have passed. Headless and with
	// nothing to work the machine, it is also how long the run lasts.
	Until *int

	Outputs
	Stdout   io.Writer       // for dumps, and outputs named "-"
	Warn     func(error)     // is told what goes wrong without ending the run
	Progress func(field int) // is called now and then while time runs fast
	// Inspect is given the machine at the end, and its error is the run's.
	Inspect func(*apps.Machine) error
}

// Outputs names the files that a run writes. Any may be empty.
type Outputs struct {
	Screenshot string // taken at the end
	View       capture.View
	Bare       bool // screenshots hold no recording
	WAV        string
	Video      string
	Record     string
}

// A DivergedError says that a replay did not go as recorded.
type DivergedError struct{ Err error }

func (e *DivergedError) Error() string { return e.Err.Error() }

// errEnded stops whatever is working the machine, and is no failure.
var errEnded = errors.New("the run has ended")

// Start runs the machine until its program quits, its script or time is up, the
// console is closed or the context ends. Its outputs are then complete. If it
// fails, they are left as they were before, but for the recording.
func (r Run) Start(ctx context.Context) error {
	s := &session{Run: r, ctx: ctx}
	defer s.close()
	if err := s.open(); err != nil {
		return err
	}
	err := s.work()
	if errors.Is(err, errEnded) || errors.Is(err, script.ErrQuit) {
		err = nil
	}
	if err == nil {
		err = s.machine.Err()
	}
	if s.journal != nil {
		err = errors.Join(err, s.journal.Close(s.machine))
	}
	if err == nil {
		err = s.commit()
	}
	if err == nil && r.Inspect != nil {
		err = r.Inspect(s.machine)
	}
	if err == nil && s.difference != nil {
		err = &DivergedError{s.difference}
	}
	return err
}
