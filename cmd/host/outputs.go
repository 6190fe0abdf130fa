package host

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/lorraine/lorraine/cmd/host/capture"
	"github.com/lorraine/lorraine/cmd/host/outfile"
	"github.com/lorraine/lorraine/cmd/host/recording"
	"github.com/lorraine/lorraine/paula"
	"github.com/lorraine/lorraine/paula/wav"
)

// An output is a file that is complete only once it is committed.
type output interface {
	Commit() error
	Discard()
}

// create makes an output if it has a name, and notes it as pending.
func create[O output](s *session, name string, open func(string, io.Writer) (O, error)) (o O, err error) {
	if name != "" {
		if o, err = open(name, s.Stdout); err == nil {
			s.pending = append(s.pending, o)
		}
	}
	return o, err
}

func (s *session) createOutputs() (err error) {
	for _, c := range s.Script {
		if err := probe(c.Screenshot); err != nil {
			return fmt.Errorf("line %d: %w", c.Line, err)
		}
	}
	if s.shot, err = create(s, s.Outputs.Screenshot, outfile.Create); err != nil {
		return err
	}
	if s.record, err = create(s, s.Record, outfile.Create); err != nil {
		return err
	}
	if s.wav, err = create(s, s.WAV, func(name string, stdout io.Writer) (*capture.WAV, error) {
		return capture.CreateWAV(name, stdout, wav.Int16)
	}); err != nil {
		return err
	}
	s.film, err = create(s, s.Video, func(name string, stdout io.Writer) (*capture.Film, error) {
		return capture.CreateFilm(name, stdout, s.Setup.Standard, s.View.Pointer)
	})
	return err
}

// probe finds out whether a file could be written later. A pipe is left alone,
// since its reader would take the probe for the end.
func probe(name string) error {
	if info, err := os.Stat(name); name == "" || err == nil && info.Mode()&fs.ModeNamedPipe != 0 {
		return nil
	}
	f, err := outfile.Create(name, io.Discard)
	if err == nil {
		f.Discard()
	}
	return err
}

func (s *session) startJournal() (err error) {
	var file io.Writer
	if s.record != nil {
		file = s.record
	} else if s.Bare {
		return nil
	}
	if s.journal, err = recording.NewJournal(s.Setup, file); err != nil {
		return err
	}
	s.Disk = s.journal.Watch(s.Disk, s.Setup.Files)
	if s.record != nil {
		return s.record.Publish()
	}
	return nil
}

// keep adds a field to the sound file and the film.
func (s *session) keep(sound []paula.Frame) error {
	if s.wav != nil {
		if err := s.wav.Add(sound); err != nil {
			return err
		}
	}
	if s.film != nil {
		return s.film.Add(s.machine.Picture(), sound)
	}
	return nil
}

func (s *session) commit() error {
	if s.shot != nil {
		if err := s.shoot(s.shot, s.Outputs.Screenshot, s.View.Style); err != nil {
			return err
		}
	}
	var errs []error
	for _, o := range s.pending {
		errs = append(errs, o.Commit())
	}
	return errors.Join(errs...)
}

// Screenshot writes the picture to a file.
func (s *session) Screenshot(name string, style capture.Style) error {
	return outfile.Write(name, s.Stdout, func(w io.Writer) error { return s.shoot(w, name, style) })
}

func (s *session) shoot(w io.Writer, name string, style capture.Style) error {
	m := s.machine
	caption := capture.Caption{Program: s.Setup.Program, Release: s.Setup.Release, Seed: s.Setup.Seed, Field: m.Field()}
	if capture.IsIFF(name) {
		return capture.WriteIFF(w, m.Picture(), s.Setup.Standard, caption)
	}
	var history io.WriterTo
	if !s.Bare && !s.journal.Full() {
		history = s.journal.SoFar(m)
	}
	return capture.WritePNG(w, m.Picture(), capture.View{Style: style, Pointer: s.View.Pointer}, caption, history)
}

// numberedScreenshot answers F12. A failure is no reason to end someone's game.
func (s *session) numberedScreenshot() {
	name, err := claimNumberedName()
	if err == nil {
		if err = s.Screenshot(name, s.View.Style); err != nil {
			err = errors.Join(err, os.Remove(name))
		}
	}
	if err != nil {
		s.tell("No screenshot: %w", err)
		return
	}
	s.console.Notice("Saved " + name)
}

// claimNumberedName makes an empty file in the current folder, with the first
// number that is free.
func claimNumberedName() (string, error) {
	for n := 1; ; n++ {
		name := fmt.Sprintf("lorraine-%04d.png", n)
		f, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err == nil {
			return name, f.Close()
		}
		if !errors.Is(err, fs.ErrExist) {
			return "", err
		}
	}
}
