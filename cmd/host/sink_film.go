package host

import (
	"github.com/lorraine/lorraine/cmd/host/capture"
	"github.com/lorraine/lorraine/cmd/host/machine"
)

type filmSink struct {
	*capture.Film
	warn func(error)
}

func newFilmSink(o *outputs) (_ sink, err error) {
	if o.Video == "" {
		return nil, nil
	}
	o.film, err = capture.FilmOptions{
		Standard: o.Setup.Standard, Pointer: o.View.Pointer, CRT: o.CRT, Label: capture.LabelOf(o.Setup, o.Credit),
	}.Create(o.Video, o.Stdout)
	return filmSink{o.film, o.Warn}, err
}

func (s filmSink) add(f field) error {
	s.Narrate(f.Status().Saying)
	return s.Add(f.Picture(), f.sound)
}

// commit only warns of lost subtitles, since the film is what was asked for.
func (s filmSink) commit(machine.Machine) error {
	if err := s.Commit(); err != nil {
		return err
	}
	if err := s.SaveSubtitles(); err != nil {
		s.warn(err)
	}
	return nil
}

// A director passes a script's directions to the film and the window.
type director struct{ *loop }

func (d director) Caption(text string) {
	if d.out.film != nil {
		d.out.film.Caption(text)
	}
	if d.user != nil && text != "" {
		d.user.console.Notice(text)
	}
}

func (d director) ShowPointer() {
	if d.out.film != nil {
		d.out.film.ShowPointer()
	}
}
