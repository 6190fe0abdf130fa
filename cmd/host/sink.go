package host

import (
	"cmp"
	"errors"

	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/host/outfile"
	"github.com/lorraine/lorraine/paula"
)

// A field is one that has just passed; its picture is the machine's. Field 0 is
// the machine as it starts, with no input and no sound.
type field struct {
	number int
	input  machine.Input
	sound  []paula.Frame
}

// A sink is one output of a run. Any of its functions may be nil.
type sink struct {
	add     func(field) error
	commit  func() error // completes its file
	discard func()       // does nothing after commit

	first int  // the first field that it takes
	keep  bool // it is committed even if the run fails
}

// openSinks fails now if anything could not be written later. The recording is
// the first sink, so that screenshots can carry all of it.
func (l *loop) openSinks() error {
	if err := l.probeScreenshots(); err != nil {
		return err
	}
	for _, output := range []struct {
		wanted bool
		open   func() (sink, error)
	}{
		{l.Record != "" || !l.Bare, l.openJournal},
		{l.Screenshot != "", l.openScreenshot},
		{l.WAV != "", l.openWAV},
		{l.Video != "", l.openFilm},
		{l.Output != nil, l.openOutput},
	} {
		if output.wanted {
			s, err := output.open()
			if err != nil {
				return err
			}
			l.sinks = append(l.sinks, s)
		}
	}
	return nil
}

func (l *loop) feedSinks(f field) (err error) {
	for _, s := range l.sinks {
		if s.add != nil && f.number >= s.first {
			err = cmp.Or(err, s.add(f))
		}
	}
	return err
}

// commitSinks completes the outputs that are kept whatever happens, and then, unless
// the run has failed, the others.
func (l *loop) commitSinks(failure error) error {
	if err := errors.Join(failure, l.commit(true)); err != nil {
		return err
	}
	return l.commit(false)
}

// commit completes all the sinks of one kind, even if the reader of one has gone.
func (l *loop) commit(kept bool) (err error) {
	for _, s := range l.sinks {
		if s.commit != nil && s.keep == kept {
			if failure := s.commit(); !outfile.IsClosedPipe(failure) {
				err = errors.Join(err, failure)
			}
		}
	}
	return err
}

func (l *loop) discardSinks() {
	for _, s := range l.sinks {
		if s.discard != nil {
			s.discard()
		}
	}
}
