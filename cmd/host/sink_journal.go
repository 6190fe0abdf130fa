package host

import (
	"errors"
	"io"

	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/host/outfile"
	"github.com/lorraine/lorraine/cmd/host/recording"
)

// journalSink records the run, for its own file and for screenshots to carry.
type journalSink struct{ *outputs }

func newJournalSink(o *outputs) (_ sink, err error) {
	var file io.Writer
	if o.Record != "" {
		o.record, err = outfile.Create(o.Record, o.Stdout)
		if err != nil {
			return nil, err
		}
		file = o.record
	} else if o.Bare {
		return nil, nil
	}
	s := journalSink{o}
	o.journal, err = recording.NewJournal(o.Setup, file)
	if err != nil {
		s.Discard()
	}
	return s, err
}

func (s journalSink) add(f field) error {
	err := s.journal.Add(f, f.input)
	if errors.Is(err, recording.ErrFull) {
		s.Warn(err)
		return nil
	}
	return err
}

func (s journalSink) commit(machine.Machine) error {
	if s.record == nil {
		return nil
	}
	return s.record.Commit()
}

func (s journalSink) Discard() {
	if s.record != nil {
		s.record.Discard()
	}
}

// watch returns the disk for the machine, whose uses are recorded.
func (o *outputs) watch(disk saved.Disk) saved.Disk {
	if o.journal == nil {
		return disk
	}
	return o.journal.Watch(disk, o.Setup.Files)
}

// publish puts the recording in its place, where it grows, to outlive a crash.
func (o *outputs) publish() error {
	if o.record == nil {
		return nil
	}
	return o.record.Publish()
}

// endJournal completes the recording, which is kept even if the run has failed.
func (o *outputs) endJournal(m machine.Machine) error {
	if o.record == nil {
		return nil
	}
	if err := o.journal.End(m); !outfile.IsClosedPipe(err) {
		return err
	}
	return nil
}
