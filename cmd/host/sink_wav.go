package host

import (
	"github.com/lorraine/lorraine/cmd/host/capture"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/paula/wav"
)

type wavSink struct{ *capture.WAV }

func newWAVSink(o *outputs) (sink, error) {
	if o.WAV == "" {
		return nil, nil
	}
	file, err := capture.CreateLabelledWAV(o.WAV, o.Stdout, wav.Int16, capture.LabelOf(o.Setup, o.Credit))
	return wavSink{file}, err
}

func (s wavSink) add(f field) error            { return s.Add(f.sound) }
func (s wavSink) commit(machine.Machine) error { return s.Commit() }
