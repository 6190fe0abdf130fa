package machine

import (
	"errors"
	"slices"
	"time"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/exec"
	"github.com/lorraine/lorraine/intuition/input"
	"github.com/lorraine/lorraine/paula"
)

// guruTime is how long a kiosk shows a failure before it restarts.
const guruTime = 5 * time.Second

// Kiosk makes a machine fit to be left alone on a stand. It is never Done. When
// nobody has touched it for a while it plays its ports' Demos in turn, and any
// input then starts it afresh, as does a Guru Meditation or its program's end.
type Kiosk struct {
	Idle  int  // seconds before the demonstration; at least 1
	Saves bool // visitors share the saved files; otherwise each starts with none
}

// A kiosk runs one machine after another, and looks like a single machine to the host.
// Each is thrown away whole, so nothing can leak.
type kiosk struct {
	Machine // the present one
	setup   Setup
	config  apps.Config
	program apps.Program
	demos   []apps.Program

	field, restartAt int
	demo             int // demos shown since the last visitor
	failed           bool
	boots            uint64
	soundSum         uint32 // of the earlier machines
	pointer          []input.Event
	picture          intuition.Picture
	serialOffset     int // picture serials that the earlier machines have used
}

func newKiosk(setup Setup, config apps.Config, program apps.Program, ports []Port) *kiosk {
	k := &kiosk{setup: setup, config: config, program: program}
	k.config.Kiosk = true
	for _, p := range ports {
		if p.Demo.Main != nil {
			k.demos = append(k.demos, p.Demo)
		}
	}
	k.restart(false)
	return k
}

// restart switches on a machine for a visitor, or for the next demonstration.
func (k *kiosk) restart(demo bool) {
	if k.Machine != nil {
		k.soundSum, k.serialOffset = k.Status().SoundSum*31, k.picture.Serial+1
		k.Close()
	}
	setup, config, program := k.setup, k.config, k.program
	if demo && len(k.demos) > 0 {
		program = k.demos[k.demo%len(k.demos)]
		k.demo++
	} else {
		k.demo = 0
	}
	if k.demo > 0 || !setup.Kiosk.Saves {
		config.Disk = saved.RAMDisk{}
	}
	if !setup.Date.IsZero() {
		setup.Date = setup.Date.Add(apps.TimingOf(setup.Standard).Duration(k.field))
	}
	setup.Seed += k.boots
	k.Machine, k.failed = Native(setup.New(config, program)), false
	k.boots++
	k.restartIn(time.Duration(setup.Kiosk.Idle) * time.Second)
}

func (k *kiosk) restartIn(d time.Duration) {
	k.restartAt = k.field + apps.TimingOf(k.setup.Standard).Fields(d)
}

func (k *kiosk) Step(in Input) ([]paula.Frame, []error) {
	touched := len(in.Insert)+len(in.Eject) > 0 || slices.ContainsFunc(in.Events, isUserInput)
	for _, e := range in.Events {
		if e.Kind == input.MouseMove {
			k.pointer = append(k.pointer[:0], e)
		}
	}
	done := k.Machine.Status().Done
	switch {
	case touched && k.demo > 0, k.failed && k.field >= k.restartAt, !k.failed && done && k.demo == 0:
		k.restart(false)
		in.Events = k.pointer // drop the input that caused the restart
	case k.failed:
	case touched:
		k.restartIn(time.Duration(k.setup.Kiosk.Idle) * time.Second)
	case done, k.demo == 0 && k.field >= k.restartAt:
		k.restart(true)
	}
	k.field++
	sound, failures := k.Machine.Step(in)
	if !k.failed && (slices.ContainsFunc(failures, isCrash) || k.Machine.Status().Err != nil) {
		k.failed = true
		k.restartIn(guruTime)
	}
	return sound, failures
}

// isUserInput reports whether an event shows that somebody is there.
func isUserInput(e input.Event) bool {
	switch e.Kind {
	case input.KeyDown, input.ButtonDown, input.MouseMove, input.Wheel:
		return true
	}
	return false
}

func isCrash(err error) bool {
	_, ok := errors.AsType[*exec.Crash](err)
	return ok
}

func (k *kiosk) Status() Status {
	s := k.Machine.Status()
	if s.WakeAt == 0 || s.Done || k.demo > 0 {
		s.WakeAt = 0
	} else {
		s.WakeAt = k.field + min(s.WakeAt-s.Field, k.restartAt+1-k.field)
	}
	s.Field, s.SoundSum, s.Prefs.Fullscreen = k.field, s.SoundSum+k.soundSum, k.setup.Prefs.Fullscreen
	s.Idle = s.Idle && !s.Done
	s.Done, s.Careful, s.Err = false, false, nil
	return s
}

func (k *kiosk) Picture() *intuition.Picture {
	k.picture = *k.Machine.Picture()
	k.picture.Serial += k.serialOffset
	return &k.picture
}

func (k *kiosk) Dump() (apps.Dump, error) {
	d, err := k.Machine.Dump()
	d.Frame = k.field
	return d, err
}
