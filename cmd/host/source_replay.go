package host

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/lorraine/lorraine/cmd/host/machine"
)

// seekRedraw is how often the user sees how far a long seek has come.
const seekRedraw = 200 * time.Millisecond

// errRewind asks for the run to be started again.
var errRewind = errors.New("the user has gone back in the replay")

// playReplay plays the recording to its end, or until the user takes over, and
// notes its first difference.
func (l *loop) playReplay() error {
	if l.Replay == nil {
		return nil
	}
	l.attended = true
	defer func() { l.replaying = false }()
	player := l.Replay.Play()
	player.Deaf = l.Setup.Sound() != l.Replay.Sound()
	player.Next(0)
	for field := 0; ; field++ {
		player.Compare(l.machine)
		status, difference := l.machine.Status(), player.Difference()
		if difference != nil && l.lateErr == nil {
			l.lateErr = &DivergedError{difference}
			if l.user != nil {
				l.user.report("This replay has gone wrong: %w", difference)
			}
		}
		if difference != nil && l.Strict {
			return l.lateErr
		}
		err := l.followTimeline(field)
		switch {
		case err != nil:
		case field == l.Replay.Fields, l.timeline.takenOver && !l.fastForward:
			return nil
		case status.Done && status.Err == nil && difference == nil:
			return &DivergedError{fmt.Errorf("the program quit in field %d, and the recording goes on to field %d", field, l.Replay.Fields)}
		default:
			err = l.step(player.Next(field + 1))
		}
		if err != nil {
			if l.lateErr == nil {
				l.lateErr = l.ctx.Err() // a replay that was interrupted has proved nothing
			}
			return err
		}
	}
}

// followTimeline returns when the next field is to run, or the user has taken over.
func (l *loop) followTimeline(field int) error {
	t := l.timeline
	if l.user == nil {
		return nil
	}
	for {
		t.paused = t.paused || t.navigated && t.target == t.length
		l.fastForward = field < t.target
		switch {
		case field > t.target && l.canRewind():
			return errRewind
		case field > t.target:
			t.target = field
			l.user.Notice("What has gone into a pipe cannot be wound back.")
		case l.fastForward && (!t.navigated || time.Since(l.user.shownAt) < seekRedraw):
			return nil
		case !l.fastForward && t.takenOver:
			return nil
		case !l.fastForward && !t.paused:
			t.target, t.showFor = min(field+1, t.length), max(0, t.showFor-1)
			return nil
		}
		if _, err := l.user.await(l.machine.Status(), machine.Input{}); err != nil {
			return err
		}
		if err := l.user.show(nil); err != nil {
			return err
		}
	}
}

// canRewind reports whether all that the run has written can be written again.
func (l *loop) canRewind() bool {
	return l.Disk == nil && l.Output == nil && !slices.ContainsFunc([]string{l.WAV, l.Video, l.Record}, func(name string) bool {
		info, err := os.Stat(name)
		return name == "-" || err == nil && !info.Mode().IsRegular()
	})
}
