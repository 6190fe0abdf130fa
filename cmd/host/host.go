// Package host runs a machine: at a Console or headless, by hand, from a script
// or from a recording, and into screenshots, sound files and films.
//
// It needs no SDL; package host/sdl has the Console that does. Package launch
// puts a command line in front of it.
package host

import (
	"cmp"
	"context"
	"errors"
	"io"
	"iter"
	"slices"
	"sync"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/cmd/host/capture"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/host/recording"
	"github.com/lorraine/lorraine/cmd/host/script"
	"github.com/lorraine/lorraine/intuition/input"
)

// A Run says what to run, where its input comes from and which outputs to write. It
// needs a Boot or a Program, and nothing else.
type Run struct {
	// Setup is what the machine starts from, and the beginning of its recording.
	// If it names no program and there is a Replay, it is the Replay's.
	Setup recording.Setup
	// Disk holds the Setup's files. If it is nil, a disk in memory does.
	Disk saved.Disk
	// Boot starts the machine. If it is nil, today's machine runs Program with HotKeys.
	Boot    machine.Boot
	Program apps.Program
	HotKeys map[input.Key]apps.Program

	// OpenConsole is called once the machine has started and the outputs are
	// known to be writable. If it is nil the run is headless, at full speed.
	OpenConsole func() (Console, error)

	// Input comes from Replay, then from Script or Commands, then from Pipe, and last, at
	// a console, from the user.
	Replay   *recording.Recording
	Rush     bool // run the Replay at full speed, even at a console
	From     int  // the field of the Replay after which the console, sound and film begin
	Script   []script.Command
	Commands iter.Seq[script.Command] // as script.Check returns them
	Pipe     io.Reader                // a script whose lines run as they arrive
	// Until ends the run when so many fields have passed. Headless and with no source of
	// input, it is also how long the run lasts.
	Until *int
	// Strict fails the run if a script's check is never reached, and ends a
	// Replay at its first difference.
	Strict bool
	// KeepGoing turns a failed line of the Pipe into a warning. The run then fails only at
	// its end, with its outputs complete.
	KeepGoing bool

	Outputs
	// Allow may refuse the name of a screenshot that a script takes.
	Allow    func(name string) error
	Stdout   io.Writer       // for dumps, and outputs named "-"
	Output   io.Writer       // gets what the first program prints; may be nil
	Warn     func(error)     // is told what goes wrong without ending the run
	Progress func(field int) // is called now and then while time runs fast
	// Finish is given the machine at the end, and its error is the run's.
	Finish func(machine.Machine) error
	// Inspect is Finish for a run with no Boot.
	//
	// Deprecated: use Finish.
	Inspect func(*apps.Machine) error

	native *apps.Machine // if there is no Boot
}

// Outputs names the files that a run writes. Any may be empty.
type Outputs struct {
	Screenshot string // taken at the end
	View       capture.View
	Bare       bool // screenshots hold no recording
	WAV        string
	Video      string
	CRT        bool // the film has that look
	Record     string
	Credit     capture.Credit // for the labels of them all
}

// A DivergedError says that a replay did not go as recorded.
type DivergedError struct{ Err error }

func (e *DivergedError) Error() string { return e.Err.Error() }

// Start runs the machine until its program quits, its script or time is up, the
// console or standard output is closed, or the context ends. Its outputs are
// then complete. If it fails, they are left as they were, but for the recording.
func (r Run) Start(ctx context.Context) error {
	if err := r.normalize(); err != nil {
		return err
	}
	t := &timeline{timing: apps.TimingOf(r.Setup.Standard), target: r.From}
	if r.Replay != nil {
		t.length, t.showFor = r.Replay.Fields, t.timing.Fields(barTime)
	}
	if r.Rush {
		t.target = t.length
	}
	for {
		l := loop{Run: &r, ctx: ctx, timeline: t, replaying: r.Replay != nil}
		if err := l.run(); !errors.Is(err, errRewind) {
			return err
		}
	}
}

// normalize checks that the fields agree, and fills in those that were left out.
func (r *Run) normalize() error {
	switch {
	case (r.Boot == nil) == (r.Program.Main == nil):
		return errors.New("a run needs either a Boot or a Program")
	case r.Boot != nil && (r.HotKeys != nil || r.Inspect != nil):
		return errors.New("a run with a Boot has no use for HotKeys or Inspect")
	case r.Script != nil && r.Commands != nil:
		return errors.New("a run has either a Script or Commands")
	case r.Replay != nil && r.Setup.Program == "":
		r.Setup = r.Replay.Setup
	}
	if r.Script != nil {
		r.Commands = slices.Values(r.Script)
	}
	r.Setup.Program = cmp.Or(r.Setup.Program, r.Program.Name)
	r.Setup.Prefs = cmp.Or(r.Setup.Prefs, apps.DefaultPrefs())
	r.Stdout = cmp.Or(r.Stdout, io.Discard)
	if r.Warn == nil {
		r.Warn = func(error) {}
	}
	if r.Allow == nil {
		r.Allow = func(string) error { return nil }
	}
	if r.OpenConsole != nil { // one console serves all the machines of a replay that is rewound
		r.OpenConsole = sync.OnceValues(r.OpenConsole)
	}
	if r.Boot == nil {
		r.Setup.Edition, r.Boot = machine.Edition(), r.bootProgram
	}
	return nil
}

func (r *Run) bootProgram(setup machine.Setup, disk saved.Disk) (machine.Machine, error) {
	r.native = setup.New(apps.Config{Disk: disk, HotKeys: r.HotKeys}, r.Program)
	if r.Inspect != nil {
		r.Finish = func(machine.Machine) error { return r.Inspect(r.native) }
	}
	return machine.Native(r.native), nil
}
