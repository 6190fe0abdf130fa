package host

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/lorraine/lorraine/cmd/host/infile"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/host/recording"
	"github.com/lorraine/lorraine/intuition/input"
	"github.com/lorraine/lorraine/paula"
)

// insistFields is how soon a second closing of the window overrules a program
// that has asked whether to quit.
const insistFields = 250

// userSource hands the controls over. Headless, it lets the time run out.
func userSource(l *loop) error {
	if l.user == nil && (l.Until == nil || l.Commands != nil || l.Pipe != nil) {
		return nil
	}
	if l.user != nil {
		l.user.inControl, l.tolerant = true, true
		if l.verdict != nil && l.Replay != nil {
			l.user.console.Notice("This replay has gone wrong. The controls are yours; nothing will be saved.")
		} else if l.Replay != nil && !l.over() {
			l.user.tell("The controls are yours. Nothing will be saved.")
		}
	}
	for {
		if err := l.step(machine.Input{}); err != nil {
			return err
		}
	}
}

// A user is the person at a console.
type user struct {
	*loop
	console Console
	present showFunc
	shownAt time.Time

	inControl bool
	held      []input.Event // would release the keys and buttons that a replay or a script holds
	backlog   []input.Event // that did not fit in a field
	askedTill int           // the last field in which closing the window is final
}

// await waits for the field's time, and sees to what is meant for the host. It
// returns the user's input if they have the controls, else what it is given.
func (u *user) await(status machine.Status, in machine.Input) (machine.Input, error) {
	if c, ok := u.console.(interface{ MaySleep(fields int) }); ok {
		c.MaySleep(u.spareFields(status))
	}
	activity, err := u.console.Await(u.ctx)
	mustAsk := u.inControl && status.Careful && status.Field >= u.askedTill
	if activity.Closed && !mustAsk || u.ctx.Err() != nil {
		return in, errEnded
	}
	if activity.Screenshot {
		u.takeScreenshot()
	}
	if u.replaying {
		for _, e := range activity.Events {
			u.timeline.input(e)
		}
	}
	if !u.inControl {
		return in, err
	}

	// No finger is on the keys that were down when the user got the controls.
	u.held, u.backlog = nil, append(append(u.backlog, u.held...), activity.Events...)
	if activity.Closed {
		u.backlog, u.askedTill = append(u.backlog, input.Event{Kind: input.CloseRequest}), status.Field+insistFields
	}
	for _, path := range activity.Dropped {
		if disk, err := infile.Disk(u.ctx, path); err != nil {
			u.tell("%w", err)
		} else if status.Drives == 0 {
			u.tell("%w", u.noDrives())
		} else {
			in.Insert = append(in.Insert, disk)
		}
	}
	n := min(len(u.backlog), recording.FieldBudget)
	in.Events, u.backlog = u.backlog[:n], u.backlog[n:]
	return in, err
}

// spareFields returns for how long nobody but the user has input for the machine.
func (u *user) spareFields(status machine.Status) int {
	switch {
	case u.replaying && u.timeline.paused && !u.rushing:
		return math.MaxInt32
	case !u.inControl || len(u.backlog)+len(u.held) > 0:
		return 0
	case u.Until != nil:
		return *u.Until - status.Field
	}
	return math.MaxInt32
}

// add notes what others hold down, and shows the field if it is live.
func (u *user) add(f field, live bool) error {
	for _, e := range f.input.Events {
		release := input.Event{Kind: input.KeyUp, Key: e.Key}
		switch {
		case u.inControl:
			continue
		case e.Kind == input.ButtonDown, e.Kind == input.ButtonUp:
			release = input.Event{Kind: input.ButtonUp, Button: e.Button}
		case e.Kind != input.KeyDown && e.Kind != input.KeyUp:
			continue
		}
		u.held = slices.DeleteFunc(u.held, func(other input.Event) bool { return other == release })
		if e.Kind != release.Kind {
			u.held = append(u.held, release)
		}
	}
	if !live {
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

// takeScreenshot answers F12. A failure is no reason to end someone's game.
func (u *user) takeScreenshot() {
	if name, err := u.out.numbered(u.machine); err != nil {
		u.tell("No screenshot: %w", err)
	} else {
		u.console.Notice("Saved " + name)
	}
}

// tell shows a line both in the window and where warnings go.
func (u *user) tell(format string, args ...any) {
	err := fmt.Errorf(format, args...)
	u.console.Notice(err.Error())
	u.Warn(err)
}
