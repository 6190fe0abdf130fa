package host

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"time"

	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/host/outfile"
	"github.com/lorraine/lorraine/cmd/host/script"
)

const progressPeriod = 64 // fields

// errEnded stops a source of input, and is no failure.
var errEnded = errors.New("the run has ended")

// A source works the machine, by calling step, until it has no more input.
type source func(*loop) error

// A loop is a run under way: input from a source goes into the machine, and each
// field that comes out goes to the sinks.
type loop struct {
	*Run
	ctx      context.Context
	machine  machine.Machine
	out      *outputs
	user     *user // nil when headless
	timeline *timeline

	replaying bool  // the Replay still has the controls
	rushing   bool  // the console is passed over
	tolerant  bool  // a program that fails does not end the run
	verdict   error // fails the run, but only once its outputs are complete
}

// disk returns the disk for a new machine.
func (l *loop) disk() saved.Disk {
	switch {
	case l.Disk != nil:
		return l.Disk
	case l.Replay != nil:
		// Cut to nothing, it is the start for a script that plays it again and must meet the same files.
		return l.Replay.DiskWhile(func() bool { return l.replaying || l.Replay.Fields == 0 })
	}
	files := saved.RAMDisk{}
	maps.Copy(files, l.Setup.Files)
	return files
}

// canRewind reports whether all that the run has written can be written anew.
func (l *loop) canRewind() bool {
	return l.Disk == nil && l.Output == nil && !slices.ContainsFunc([]string{l.WAV, l.Video, l.Record}, func(name string) bool {
		info, err := os.Stat(name)
		return name == "-" || err == nil && !info.Mode().IsRegular()
	})
}

func (l *loop) open() error {
	if len(l.Setup.Disks) > l.machine.Status().Drives {
		return l.noDrives()
	}
	if l.OpenConsole != nil {
		console, err := l.OpenConsole()
		if err != nil {
			return err
		}
		show, err := l.showOn(console)
		if err != nil {
			return err
		}
		l.user = &user{loop: l, console: console, present: show, shownAt: time.Now()}
	}
	if l.Output != nil { // a program may have printed, and even ended, before the first field
		if err := (outputSink{l.Output}).add(field{Machine: l.machine}); err != nil && !outfile.IsClosedPipe(err) {
			return err
		}
	}
	return l.out.publish()
}

func (l *loop) noDrives() error {
	return fmt.Errorf("edition %d has drives for %d disks", l.Setup.Edition, l.machine.Status().Drives)
}

// play gives each source the machine in turn.
func (l *loop) play(sources ...source) error {
	for _, play := range sources {
		l.rushing, l.tolerant = false, false
		if err := play(l); errors.Is(err, errEnded) || errors.Is(err, script.ErrQuit) {
			return nil
		} else if err != nil {
			return err
		}
	}
	return nil
}

func (l *loop) over() bool { return l.machine.Status().Done || l.ctx.Err() != nil }

// step lets one field pass, at the console's pace if there is one.
func (l *loop) step(in machine.Input) (err error) {
	status, live := l.machine.Status(), l.user != nil && !l.rushing
	switch {
	case l.over() || l.Until != nil && status.Field >= *l.Until:
		return errEnded
	case status.Drives == 0 && len(in.Insert)+len(in.Eject) > 0:
		return l.noDrives()
	case live:
		in, err = l.user.await(status, in)
		if err != nil {
			return err
		}
	case l.Progress != nil && status.Field%progressPeriod == 0:
		l.Progress(status.Field)
	}

	const settling = 250 // fields that are mixed before a cut, for the filters' sake
	in.Deaf = !live && (l.WAV == "" && l.Video == "" || status.Field < l.From-settling)
	sound, failures := l.machine.Step(in)
	err = l.out.add(field{l.machine, in, sound})
	if l.user != nil && err == nil {
		err = l.user.add(field{l.machine, in, sound}, live)
	}
	if err != nil {
		return err
	}
	return l.judge(failures)
}

// judge returns the error of a program that has failed. A user sees the alert
// and goes on, and so does a replay of that; with nobody to see it, the run ends.
func (l *loop) judge(failures []error) error {
	for _, err := range failures {
		if !l.tolerant {
			return err
		}
		if fatal := l.machine.Status().Err; fatal == nil || fatal.Error() != err.Error() { // that one is the run's error
			l.Warn(err)
		}
	}
	return nil
}
