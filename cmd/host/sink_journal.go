package host

import (
	"cmp"
	"errors"

	"github.com/lorraine/lorraine/cmd/host/outfile"
	"github.com/lorraine/lorraine/cmd/host/recording"
)

// openJournal records the run, for screenshots to carry and for its own file, if it has one.
func (l *loop) openJournal() (_ sink, err error) {
	if l.Record == "" {
		l.journal, err = recording.NewJournal(l.Setup, nil)
		return sink{add: l.addToJournal, first: 1}, err
	}
	file, err := outfile.Create(l.Record, l.Stdout)
	if err != nil {
		return sink{}, err
	}
	l.journal, err = recording.NewJournal(l.Setup, file)
	if err != nil {
		file.Discard()
	}
	add := func(f field) error {
		if f.number == 0 {
			return file.Publish() // write under the final name, so that the recording survives a crash
		}
		return l.addToJournal(f)
	}
	commit := func() error { return cmp.Or(l.journal.End(l.machine), file.Commit()) }
	return sink{add: add, commit: commit, discard: file.Discard, keep: true}, err
}

func (l *loop) addToJournal(f field) error {
	err := l.journal.Add(l.machine, f.input)
	if errors.Is(err, recording.ErrFull) {
		l.Warn(err)
		return nil
	}
	return err
}
