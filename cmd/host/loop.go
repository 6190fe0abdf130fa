package host

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"

	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/cmd/host/capture"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/host/outfile"
	"github.com/lorraine/lorraine/cmd/host/recording"
	"github.com/lorraine/lorraine/cmd/host/script"
)

const (
	progressPeriod = 64  // fields
	filterWarmUp   = 250 // fields that are mixed before From, so that Paula's filters have settled
)

// errEnded stops a source of input, and is no failure.
var errEnded = errors.New("the run has ended")

// A loop runs one machine: input from a source goes in, and each field that comes
// out goes to the sinks.
type loop struct {
	*Run
	ctx      context.Context
	machine  machine.Machine
	user     *user // nil when headless
	timeline *timeline
	sinks    []sink
	journal  *recording.Journal // nil if no output needs one
	film     *capture.Film      // nil if there is none

	replaying   bool  // the Replay still has the controls
	fastForward bool  // fields do not wait for the console, or show on it
	attended    bool  // a person sees or saw a failed program's alert, so the run goes on
	lateErr     error // fails the run, but only once its outputs are complete
}

func (l *loop) run() (err error) {
	defer l.discardSinks()
	if err := l.openSinks(); err != nil {
		return err
	}
	l.machine, err = l.Boot(machine.Setup(l.Setup), l.disk())
	if err != nil {
		return err
	}
	defer l.machine.Close()
	if len(l.Setup.Disks) > l.machine.Status().Drives {
		return l.noDrives()
	}
	if err := l.openConsole(); err != nil {
		return err
	}
	if err := l.feedSinks(field{}); err != nil && !outfile.IsClosedPipe(err) {
		return err
	}
	// Each source calls step until it has no more input.
	for _, source := range []func() error{l.playReplay, l.playScript, l.playPipe, l.playUser} {
		if err == nil {
			l.fastForward, l.attended = false, false
			err = source()
		}
	}
	return l.finish(err)
}

// step lets one field pass, at the console's pace if there is one.
func (l *loop) step(in machine.Input) (err error) {
	status, live := l.machine.Status(), l.user != nil && !l.fastForward
	switch {
	case status.Done || l.ctx.Err() != nil || l.Until != nil && status.Field >= *l.Until:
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
	in.Deaf = !live && (l.WAV == "" && l.Video == "" || status.Field < l.From-filterWarmUp)
	sound, failures := l.machine.Step(in)
	if err := l.feedSinks(field{status.Field + 1, in, sound}); err != nil {
		return err
	}
	for _, err := range failures {
		if !l.attended {
			return err
		}
		if fatal := l.machine.Status().Err; fatal == nil || fatal.Error() != err.Error() { // finish reports a fatal one
			l.Warn(err)
		}
	}
	return nil
}

// finish completes the outputs, and returns the run's error.
func (l *loop) finish(err error) error {
	var closedPipe error
	switch {
	case errors.Is(err, errRewind):
		return err
	case errors.Is(err, errEnded), errors.Is(err, script.ErrQuit):
		err = nil
	case outfile.IsClosedPipe(err):
		closedPipe, err = err, nil
	}
	err = l.commitSinks(cmp.Or(err, l.machine.Status().Err))
	if err == nil && l.Finish != nil {
		err = l.Finish(l.machine)
	}
	return cmp.Or(err, l.lateErr, closedPipe)
}

func (l *loop) over() bool { return l.machine.Status().Done || l.ctx.Err() != nil }

func (l *loop) noDrives() error {
	return fmt.Errorf("edition %d has drives for %d disks", l.Setup.Edition, l.machine.Status().Drives)
}

// disk returns the saved files for a new machine.
func (l *loop) disk() (disk saved.Disk) {
	switch {
	case l.Disk != nil:
		disk = l.Disk
	case l.Replay != nil:
		// A replay of no fields is the start for a script of the same run, which must find the same files.
		disk = l.Replay.DiskWhile(func() bool { return l.replaying || l.Replay.Fields == 0 })
	default:
		disk = saved.RAMDisk(maps.Collect(maps.All(l.Setup.Files)))
	}
	if l.journal == nil {
		return disk
	}
	return l.journal.Watch(disk, l.Setup.Files)
}
