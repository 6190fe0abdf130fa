package host

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/cmd/host/capture"
	"github.com/lorraine/lorraine/cmd/host/outfile"
	"github.com/lorraine/lorraine/cmd/host/recording"
	"github.com/lorraine/lorraine/intuition/input"
	"github.com/lorraine/lorraine/paula"
)

const progressPeriod = 64 // fields

// A session is a Run under way. It is the stage on which scripts are played.
type session struct {
	Run
	ctx     context.Context
	machine *apps.Machine
	console Console // nil when headless

	attended   bool        // the user has the controls
	rushing    bool        // the console is passed over
	held       []input.Key // by a replay or a script
	player     *recording.Player
	difference error

	journal *recording.Journal // nil if nothing needs one
	shot    *outfile.File
	record  *outfile.File
	wav     *capture.WAV
	film    *capture.Film
	pending []output
}

func (s *session) open() (err error) {
	if s.Stdout == nil {
		s.Stdout = io.Discard
	}
	if s.Warn == nil {
		s.Warn = func(error) {}
	}
	if s.Setup.Prefs == (apps.Prefs{}) {
		s.Setup.Prefs = apps.DefaultPrefs()
	}
	if s.Disk == nil {
		files := saved.RAMDisk{}
		maps.Copy(files, s.Setup.Files)
		s.Disk = files
	}
	if err := s.createOutputs(); err != nil {
		return err
	}
	if s.OpenConsole != nil {
		if s.console, err = s.OpenConsole(); err != nil {
			return err
		}
	}
	if err := s.startJournal(); err != nil {
		return err
	}
	s.machine = apps.New(apps.Config{
		Standard: s.Setup.Standard, Seed: s.Setup.Seed, Prefs: s.Setup.Prefs, Disk: s.Disk, HotKeys: s.HotKeys,
	}, s.Program)
	if s.Setup.Heard != nil {
		s.machine.SetOutput(*s.Setup.Heard)
	}
	return nil
}

func (s *session) close() {
	if s.machine != nil {
		s.machine.Close()
	}
	for _, o := range s.pending {
		o.Discard()
	}
}

// Machine returns the machine.
func (s *session) Machine() *apps.Machine { return s.machine }

// Step lets one field pass, at the console's pace if there is one.
func (s *session) Step(events ...input.Event) error {
	if s.over() || s.Until != nil && s.machine.Field() >= *s.Until {
		return errEnded
	}
	paced := s.console != nil && !s.rushing
	if paced {
		user, err := s.await()
		if err != nil {
			return err
		}
		if s.attended {
			events = append(s.letGo(), user...)
		}
	} else if s.Progress != nil && s.machine.Field()%progressPeriod == 0 {
		s.Progress(s.machine.Field())
	}
	if !s.attended {
		s.noteHeld(events)
	}

	sound, err := s.advance(events)
	if err == nil {
		err = s.keep(sound)
	}
	if err == nil && paced {
		err = s.console.Present(s.machine, sound)
	}
	if err != nil {
		return err
	}
	return s.failure()
}

func (s *session) noteHeld(events []input.Event) {
	for _, e := range events {
		if e.Kind == input.KeyDown || e.Kind == input.KeyUp {
			s.held = slices.DeleteFunc(s.held, func(key input.Key) bool { return key == e.Key })
		}
		if e.Kind == input.KeyDown {
			s.held = append(s.held, e.Key)
		}
	}
}

// letGo releases the keys that were down when the user got the controls, since
// no finger is on them.
func (s *session) letGo() (events []input.Event) {
	for _, key := range s.held {
		events = append(events, input.Event{Kind: input.KeyUp, Key: key})
	}
	s.held = nil
	return events
}

func (s *session) over() bool { return s.machine.Done() || s.ctx.Err() != nil }

// await waits for the field's time, and sees to what is meant for the host.
func (s *session) await() ([]input.Event, error) {
	activity, err := s.console.Await(s.ctx)
	if activity.Closed || s.ctx.Err() != nil {
		return nil, errEnded
	}
	if activity.Screenshot {
		s.numberedScreenshot()
	}
	return activity.Events, err
}

func (s *session) advance(events []input.Event) (sound []paula.Frame, err error) {
	if s.journal == nil {
		sound = s.machine.Step(events...)
	} else if sound, err = s.journal.Step(s.machine, events); errors.Is(err, recording.ErrFull) {
		s.Warn(err)
		err = nil
	}
	if s.player != nil {
		s.player.Check(s.machine, sound)
	}
	return sound, err
}

// failure returns the error of a program that has failed. A user sees the alert
// and goes on, and so does a replay of that; with nobody to see it, the run ends.
func (s *session) failure() error {
	for _, err := range s.machine.TakeFailures() {
		if !s.attended && s.player == nil {
			return err
		}
		if !errors.Is(err, errors.Unwrap(s.machine.Err())) { // which ends the run by itself
			s.Warn(err)
		}
	}
	return nil
}

// tell shows the user a line, both in the window and where warnings go.
func (s *session) tell(format string, args ...any) {
	err := fmt.Errorf(format, args...)
	s.console.Notice(err.Error())
	s.Warn(err)
}
