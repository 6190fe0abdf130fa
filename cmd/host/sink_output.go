package host

import (
	"io"

	"github.com/lorraine/lorraine/cmd/host/machine"
)

// outputSink passes on what the first program prints.
type outputSink struct{ io.Writer }

func newOutputSink(o *outputs) (sink, error) {
	if o.Output == nil {
		return nil, nil
	}
	return outputSink{o.Output}, nil
}

func (s outputSink) add(f field) (err error) {
	if text := f.Status().Output; text != "" {
		_, err = io.WriteString(s, text)
	}
	return err
}

func (outputSink) commit(machine.Machine) error { return nil }
func (outputSink) Discard()                     {}
