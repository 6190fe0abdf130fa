package host

import (
	"errors"
	"fmt"

	"github.com/lorraine/lorraine/cmd/host/capture"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/host/outfile"
	"github.com/lorraine/lorraine/cmd/host/recording"
	"github.com/lorraine/lorraine/paula"
)

// A field is one that has just passed. The machine makes its picture on demand.
type field struct {
	machine.Machine
	input machine.Input
	sound []paula.Frame
}

// A sink takes each field. Its file is complete only once it is committed.
type sink interface {
	add(field) error
	commit(machine.Machine) error
	Discard() // does nothing after commit
}

// sinks make the outputs, each if the run asks for it. The recording is first, so
// that it has every field even if another fails. As a variable, it would link
// them all, and today's machine, into the page's host.
func sinks() []func(*outputs) (sink, error) {
	return []func(*outputs) (sink, error){newJournalSink, newScreenshotSink, cut(newWAVSink), cut(newFilmSink), newOutputSink}
}

// cut makes a sink begin after the run's From.
func cut(create func(*outputs) (sink, error)) func(*outputs) (sink, error) {
	return func(o *outputs) (sink, error) {
		s, err := create(o)
		if s == nil || o.From == 0 {
			return s, err
		}
		return cutSink{s, o.From}, err
	}
}

type cutSink struct {
	sink
	from int
}

func (s cutSink) add(f field) error {
	if f.Status().Field <= s.from {
		return nil
	}
	return s.sink.add(f)
}

// outputs is all that a run writes.
type outputs struct {
	*Run
	sinks   []sink
	journal *recording.Journal // nil if nothing needs one
	film    *capture.Film      // nil if there is none
	record  *outfile.File      // where it goes, if anywhere
}

// createOutputs fails now if anything could not be written later.
func (r *Run) createOutputs() (*outputs, error) {
	o := &outputs{Run: r}
	if r.Commands != nil {
		for c := range r.Commands {
			if err := o.probe(c.Screenshot); err != nil {
				return o, fmt.Errorf("line %d: %w", c.Line, err)
			}
		}
	}
	for _, create := range sinks() {
		s, err := create(o)
		if err != nil {
			return o, err
		}
		if s != nil {
			o.sinks = append(o.sinks, s)
		}
	}
	return o, nil
}

func (o *outputs) add(f field) (err error) {
	for _, s := range o.sinks {
		err = errors.Join(err, s.add(f))
	}
	return err
}

// commit completes every output, even if the reader of one has gone.
func (o *outputs) commit(m machine.Machine) (err error) {
	for _, s := range o.sinks {
		if failure := s.commit(m); !outfile.IsClosedPipe(failure) {
			err = errors.Join(err, failure)
		}
	}
	return err
}

func (o *outputs) discard() {
	for _, s := range o.sinks {
		s.Discard()
	}
}
