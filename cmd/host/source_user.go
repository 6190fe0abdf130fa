package host

import (
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/lorraine/lorraine/cmd/host/infile"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/host/recording"
	"github.com/lorraine/lorraine/intuition/input"
	"github.com/lorraine/lorraine/paula"
)

// A second close of the window within forceCloseFields overrules a program that has
// asked whether to quit.
const forceCloseFields = 250

// A user is the person at a console.
type user struct {
	*loop
	Console
	present func(machine.Machine, []paula.Frame) error
	shownAt time.Time

	inControl       bool
	held            machine.Held  // by a replay or a script
	backlog         []input.Event // that did not fit in a field
	forceCloseUntil int           // a field
}

// openConsole opens the console, if there is one, and adds it as the last sink.
func (l *loop) openConsole() error {
	if l.OpenConsole == nil {
		return nil
	}
	console, err := l.OpenConsole()
	if err != nil {
		return err
	}
	l.user = &user{loop: l, Console: console, shownAt: time.Now()}
	l.user.present = func(_ machine.Machine, sound []paula.Frame) error { return console.Present(l.native, sound) }
	if c, ok := console.(interface {
		Show(machine.Machine, []paula.Frame) error
	}); ok {
		l.user.present = c.Show
	} else if l.native == nil {
		return errors.New("a run with a Boot needs a console that has Show")
	}
	l.sinks = append(l.sinks, sink{add: l.user.add, first: 1})
	return nil
}

// playUser gives the user the controls. Headless, it only lets the time run out.
func (l *loop) playUser() (err error) {
	if u := l.user; u != nil {
		// Release the keys and buttons that a replay or a script left down.
		u.inControl, u.backlog, l.attended = true, u.held, true
		if l.Replay != nil && l.lateErr != nil {
			u.Notice("This replay has gone wrong. The controls are yours; nothing will be saved.")
		} else if l.Replay != nil && !l.over() {
			u.report("The controls are yours. Nothing will be saved.")
		}
	} else if l.Until == nil || l.Commands != nil || l.Pipe != nil {
		return nil
	}
	for err == nil {
		err = l.step(machine.Input{})
	}
	return err
}

// await waits for the field's time, and acts on what is meant for the host. It returns the
// user's input if they have the controls, and otherwise the input that it was given.
func (u *user) await(status machine.Status, in machine.Input) (machine.Input, error) {
	if c, ok := u.Console.(interface{ MaySleep(fields int) }); ok {
		c.MaySleep(u.sleepLimit(status))
	}
	activity, err := u.Await(u.ctx)
	mustAsk := u.inControl && status.Careful && status.Field >= u.forceCloseUntil
	if activity.Closed && !mustAsk || u.ctx.Err() != nil {
		return in, errEnded
	}
	if activity.Screenshot {
		if name, err := u.saveNumbered(); err != nil { // which is no reason to end a game
			u.report("No screenshot: %w", err)
		} else {
			u.Notice("Saved " + name)
		}
	}
	if u.replaying {
		for _, e := range activity.Events {
			u.timeline.input(e)
		}
	}
	if !u.inControl {
		return in, err
	}

	u.backlog = append(u.backlog, activity.Events...)
	if activity.Closed {
		u.backlog, u.forceCloseUntil = append(u.backlog, input.Event{Kind: input.CloseRequest}), status.Field+forceCloseFields
	}
	for _, path := range activity.Dropped {
		if disk, err := infile.Disk(u.ctx, path); err != nil {
			u.report("%w", err)
		} else if status.Drives == 0 {
			u.report("%w", u.noDrives())
		} else {
			in.Insert = append(in.Insert, disk)
		}
	}
	n := min(len(u.backlog), recording.FieldBudget)
	in.Events, u.backlog = u.backlog[:n], u.backlog[n:]
	return in, err
}

// sleepLimit returns for how many fields the console may sleep, because input can come
// only from the user.
func (u *user) sleepLimit(status machine.Status) int {
	switch {
	case u.replaying && u.timeline.paused && !u.fastForward:
		return math.MaxInt32
	case !u.inControl || len(u.backlog) > 0:
		return 0
	case u.Until != nil:
		return *u.Until - status.Field
	}
	return math.MaxInt32
}

func (u *user) add(f field) error {
	if !u.inControl {
		u.held.Note(f.input.Events)
	}
	if u.fastForward {
		return nil
	}
	return u.show(f.sound)
}

func (u *user) show(sound []paula.Frame) error {
	u.shownAt = time.Now()
	if u.replaying {
		return u.present(withTimeline{u.machine, u.timeline}, sound)
	}
	return u.present(u.machine, sound)
}

// report shows a line both in the window and where warnings go.
func (u *user) report(format string, args ...any) {
	err := fmt.Errorf(format, args...)
	u.Notice(err.Error())
	u.Warn(err)
}
