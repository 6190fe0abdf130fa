package host

import (
	"github.com/lorraine/lorraine/cmd/host/capture"
	"github.com/lorraine/lorraine/paula/wav"
)

func (l *loop) openWAV() (sink, error) {
	file, err := capture.CreateLabelledWAV(l.WAV, l.Stdout, wav.Int16, capture.LabelOf(l.Setup, l.Credit))
	add := func(f field) error { return file.Add(f.sound) }
	return sink{add: add, commit: file.Commit, discard: file.Discard, first: l.From + 1}, err
}
