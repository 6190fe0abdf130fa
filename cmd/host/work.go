package host

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/lorraine/lorraine/cmd/host/script"
)

// work lets each source of input have the machine in turn.
func (s *session) work() error {
	if s.Replay != nil {
		if err := s.replay(); err != nil {
			return err
		}
	}
	scripted := s.Script != nil || s.Pipe != nil
	s.attended = s.console != nil && !scripted
	if err := s.failure(); err != nil {
		return err
	}
	runner := &script.Runner{Stage: s, Dumps: s.Stdout}
	if s.WAV == "-" || s.Video == "-" {
		runner.Dumps = taken{}
	}
	if err := s.playScript(runner); err != nil {
		return err
	}
	if err := s.playPipe(runner); err != nil {
		return err
	}
	if s.console == nil && (scripted || s.Until == nil) {
		return nil
	}
	s.attended = s.console != nil
	if s.attended && s.Replay != nil && !s.over() {
		s.tell("The controls are yours. Nothing will be saved.")
	}
	for {
		if err := s.Step(); err != nil {
			return err
		}
	}
}

// taken stands for standard output while a stream is going there.
type taken struct{}

func (taken) Write([]byte) (int, error) {
	return 0, errors.New("a dump would spoil the sound or film on standard output; give that a file")
}

func (s *session) replay() error {
	s.player, s.rushing = s.Replay.Play(), s.Rush
	s.player.Deaf = s.Setup.Sound() != s.Replay.Sound()
	defer func() { s.difference, s.player, s.rushing = s.player.Difference(), nil, false }()
	s.player.Input(0)
	s.player.Check(s.machine, nil)
	for s.machine.Field() < s.Replay.Fields {
		if s.machine.Done() && s.player.Difference() == nil {
			return &DivergedError{fmt.Errorf("the program quit in field %d, and the recording goes on to field %d",
				s.machine.Field(), s.Replay.Fields)}
		}
		if err := s.Step(s.player.Input(s.machine.Field() + 1)...); err != nil {
			return err
		}
	}
	return nil
}

func (s *session) playScript(runner *script.Runner) error {
	for i, c := range s.Script {
		err := errEnded
		if !s.over() {
			err = runner.Run(c)
		}
		if err == nil {
			continue
		}
		// A check that never ran must not pass for one that held.
		if j := slices.IndexFunc(s.Script[i:], func(c script.Command) bool { return c.Observes }); j >= 0 && errors.Is(err, errEnded) {
			why := "the run had ended"
			if s.machine.Done() {
				why = "the program had quit"
			}
			s.Warn(fmt.Errorf("line %d was not run, since %s", s.Script[i+j].Line, why))
		}
		return err
	}
	return nil
}

// An arrival is a command that has come through the pipe, or why none did.
type arrival struct {
	command script.Command
	err     error
}

func (s *session) playPipe(runner *script.Runner) error {
	if s.Pipe == nil {
		return nil
	}
	ctx, cancel := context.WithCancel(s.ctx)
	defer cancel()
	arrivals := make(chan arrival, 64)
	go func() {
		defer close(arrivals)
		for c, err := range script.Commands(s.Pipe) {
			select {
			case arrivals <- arrival{c, err}:
			case <-ctx.Done():
				return
			}
		}
	}()
	for !s.over() {
		a, open, err := s.nextArrival(arrivals)
		if err != nil || !open {
			return err
		}
		if a.err == nil {
			a.err = runner.Run(a.command)
		}
		if a.err != nil {
			return a.err
		}
	}
	return errEnded
}

// nextArrival waits for a line. At a console the machine runs on meanwhile;
// headless, no time passes.
func (s *session) nextArrival(arrivals <-chan arrival) (a arrival, open bool, err error) {
	for s.console != nil && err == nil {
		select {
		case a, open = <-arrivals:
			return a, open, nil
		default:
			err = s.Step()
		}
	}
	if err != nil {
		return a, false, err
	}
	select {
	case a, open = <-arrivals:
		return a, open, nil
	case <-s.ctx.Done():
		return a, false, errEnded
	}
}
