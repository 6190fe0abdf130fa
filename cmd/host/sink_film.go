package host

import (
	"github.com/lorraine/lorraine/cmd/host/capture"
	"github.com/lorraine/lorraine/cmd/host/machine"
)

type filmSink struct{ *capture.Film }

func newFilmSink(o *outputs) (sink, error) {
	if o.Video == "" {
		return nil, nil
	}
	film, err := capture.CreateFilm(o.Video, o.Stdout, o.Setup.Standard, o.View.Pointer)
	return filmSink{film}, err
}

func (s filmSink) add(f field) error            { return s.Add(f.Picture(), f.sound) }
func (s filmSink) commit(machine.Machine) error { return s.Commit() }
