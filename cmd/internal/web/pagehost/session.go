package pagehost

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"

	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/cmd/host/capture"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/host/recording"
	"github.com/lorraine/lorraine/cmd/host/script"
	"github.com/lorraine/lorraine/cmd/internal/edition/wire"
	"github.com/lorraine/lorraine/paula"
)

const (
	progressPeriod = 256 // fields
	// maxSound is the most sound, in frames, that one request makes. So a click by
	// script is heard, and a long script runs in silence.
	maxSound = paula.FrameRate / 4
)

// A session is a machine and its recording.
type session struct {
	machine.Machine
	link    link
	setup   machine.Setup
	journal *recording.Journal // nil in a kiosk, which may run for weeks
	sound   []paula.Frame      // not yet sent
}

// boot starts a machine, beside the one that is running.
func (h *host) boot(setup machine.Setup, disk saved.Disk, recorded bool) (*session, error) {
	setup.Release, setup.Build = h.site.Release, h.site.Build
	s := &session{link: h.link, setup: setup}
	if recorded {
		journal, err := recording.NewJournal(recording.Setup(setup), nil)
		if err != nil {
			return nil, err
		}
		s.journal, disk = journal, journal.Watch(disk, setup.Files)
	}
	h.store.commit()
	h.modules++
	if _, err := ask(h.link, "edition", [2]int{setup.Edition, h.modules}, nil); err != nil {
		return nil, fmt.Errorf("edition %d of the machine: %w", setup.Edition, err)
	}
	m, err := wire.Boot(module{h.link, h.modules}, setup, disk)
	s.Machine = m
	return s, err
}

// step lets a field pass, and returns the errors of the programs that failed in it.
func (s *session) step(in machine.Input) error {
	if len(in.Insert)+len(in.Eject) > 0 && s.Status().Drives == 0 {
		return fmt.Errorf("edition %d has no drives", s.setup.Edition)
	}
	in.Deaf = in.Deaf || len(s.sound) >= maxSound
	sound, failures := s.Step(in)
	if !s.Status().Quiet || audible(sound) {
		s.sound = append(s.sound, sound...)
	}
	if s.journal != nil {
		if err := s.journal.Add(s, in); err != nil {
			s.link.notice("%v", err)
		}
	}
	return errors.Join(failures...)
}

// audible reports whether a sound would be more than silence in 16 bits.
func audible(sound []paula.Frame) bool {
	for _, f := range sound {
		if f.Left*f.Left+f.Right*f.Right > 1.0/(1<<32) {
			return true
		}
	}
	return false
}

// reportProgress is called in each field of a long job, whose length is fields, or 0 if
// unknown. Now and then it lets the page show progress, and returns an error if the
// user has cancelled.
func (h *host) reportProgress(s *session, fields int) error {
	field := s.Status().Field
	if field%progressPeriod != progressPeriod-1 {
		return nil
	}
	h.store.commit()
	_, err := ask(h.link, "progress", [2]int{field, fields}, nil)
	return err
}

// step runs the fields that are due. The user's input goes into the last.
func (h *host) step(r request) (err error) {
	for range r.Fields - 1 {
		err = errors.Join(err, h.stepField(r.Deaf))
	}
	for _, e := range r.Events {
		h.handleEvent(e)
	}
	if h.seeking() {
		return errors.Join(err, h.seek())
	}
	err = errors.Join(err, h.stepField(r.Deaf))
	switch status, setup := h.session.Status(), h.session.setup; {
	case h.replay != nil:
	case setup.Kiosk != machine.Kiosk{} && status.Done: // the module itself has broken down
		return h.switchOn(setup)
	case setup.Kiosk != machine.Kiosk{}:
		return nil // a kiosk shows its own failures, and restarts
	case status.Done && status.Err == nil:
		return h.start(request{})
	}
	return err
}

// stepField runs one field in real time, from the replay or with the user's input.
func (h *host) stepField(deaf bool) error {
	if h.replaying() {
		return h.stepReplay(deaf)
	}
	if h.session.Status().Done {
		return nil
	}
	h.queue(h.controller.step(h.session)...)
	if len(h.backlog) > 0 {
		h.mirror.lastInput = h.session.Status().Field
	}
	n := min(len(h.backlog), recording.FieldBudget)
	failures := h.session.step(machine.Input{Events: h.backlog[:n], Deaf: deaf})
	h.backlog = h.backlog[n:]
	return cmp.Or(h.session.Status().Err, failures)
}

// run plays a script at full speed, and sends each dump.
func (h *host) run(text []byte) error {
	commands, err := script.Check(bytes.NewReader(text))
	if err != nil {
		return err
	}
	s := h.session
	interpreter := script.Interpreter{Machine: s, Screenshot: h.screenshot, ReadDisk: h.diskNamed, Dumps: dumpWriter(h.link)}
	interpreter.Step = func(in machine.Input) error {
		if s.Status().Done {
			return cmp.Or(s.Status().Err, script.ErrQuit)
		}
		if h.replaying() {
			h.takeOver()
			in.Events, h.backlog = append(h.backlog, in.Events...), nil
		}
		return cmp.Or(s.step(in), h.reportProgress(s, 0))
	}
	defer func() { h.mirror.stale, h.mirror.lastInput = true, s.Status().Field }()
	for c := range commands {
		if err := interpreter.Run(c); errors.Is(err, script.ErrQuit) {
			break
		} else if err != nil {
			return err
		}
	}
	return nil
}

type dumpWriter link

func (d dumpWriter) Write(data []byte) (int, error) {
	link(d).sendData("dump", data)
	return len(data), nil
}

// screenshot sends the picture as a file, in the format that its name asks for.
func (h *host) screenshot(name string, style capture.Style) error {
	s, file := h.session, new(bytes.Buffer)
	camera := capture.Camera{Setup: recording.Setup(s.setup), Credit: h.site.Credits[s.setup.Program], View: capture.View{Style: style}, Journal: s.journal}
	err := camera.Write(file, name, s)
	if err == nil {
		send(h.link, "file", name, file.Bytes())
	}
	return err
}
