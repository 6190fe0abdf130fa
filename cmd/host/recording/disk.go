package recording

import (
	"bytes"
	"errors"
	"maps"
	"strconv"

	"github.com/lorraine/lorraine/apps/saved"
)

// A replay runs on a disk in memory that begins with the Setup's files. Each use
// of the disk has a number, and the journal notes those at which the real disk
// behaved differently: another program had changed the file, or the reading or
// the writing failed.
const (
	found      = "found"
	unreadable = "unreadable"
	unwritable = "unwritable"
)

// Watch returns a disk that works on d, which held files when the journal began, and
// records whatever a replay could not know.
func (j *Journal) Watch(d saved.Disk, files saved.RAMDisk) saved.Disk {
	w := &watchedDisk{journal: j, disk: d, expected: saved.RAMDisk{}}
	maps.Copy(w.expected, files)
	return w
}

type watchedDisk struct {
	journal  *Journal
	disk     saved.Disk
	expected saved.RAMDisk
	uses     int
}

func (d *watchedDisk) note(what, text string, more ...string) {
	d.journal.note(append([]string{what, strconv.Itoa(d.uses), escape(text)}, more...)...)
}

func (d *watchedDisk) noteIfChanged(name string, data []byte) {
	if !bytes.Equal(data, d.expected[name]) {
		d.expected[name] = bytes.Clone(data)
		d.note(found, string(data), escape(name))
	}
}

// failed keeps only an error's text, since that is all that a replay will have.
func (d *watchedDisk) failed(how string, err error) error {
	d.note(how, err.Error())
	return errors.New(err.Error())
}

func (d *watchedDisk) Read(name string) ([]byte, error) {
	d.uses++
	data, err := d.disk.Read(name)
	if err != nil {
		return nil, d.failed(unreadable, err)
	}
	d.noteIfChanged(name, data)
	return data, nil
}

func (d *watchedDisk) Update(name string, change func([]byte) ([]byte, error)) error {
	d.uses++
	var (
		stage     = unreadable
		changed   []byte
		changeErr error
	)
	err := d.disk.Update(name, func(old []byte) ([]byte, error) {
		d.noteIfChanged(name, old)
		stage = unwritable
		changed, changeErr = change(old)
		return changed, changeErr
	})
	switch {
	case changeErr != nil:
		return changeErr
	case err != nil:
		return d.failed(stage, err)
	}
	d.expected[name] = bytes.Clone(changed)
	return nil
}

// A diskEvent is something that happened at one use of the disk.
type diskEvent struct {
	what string
	use  int
}

// Disk returns the disk for a replay. It is in memory, and touches no file.
func (r *Recording) Disk() saved.Disk { return r.DiskWhile(func() bool { return true }) }

// DiskWhile is Disk for a replay that may be taken over before its end. Once replaying
// returns false, the disk ignores the recording's disk events.
func (r *Recording) DiskWhile(replaying func() bool) saved.Disk {
	return &replayedDisk{files: maps.Clone(r.Files), diskEvents: r.diskEvents, replaying: replaying}
}

type replayedDisk struct {
	files      saved.RAMDisk
	diskEvents map[diskEvent]string
	replaying  func() bool
	uses       int
}

func (d *replayedDisk) failure(how string) error {
	if text, ok := d.diskEvents[diskEvent{how, d.uses}]; ok {
		return errors.New(text)
	}
	return nil
}

func (d *replayedDisk) Read(name string) ([]byte, error) {
	d.uses++
	if !d.replaying() {
		d.diskEvents = nil
	}
	if err := d.failure(unreadable); err != nil {
		return nil, err
	}
	if data, ok := d.diskEvents[diskEvent{found, d.uses}]; ok {
		d.files[name] = []byte(data)
	}
	return d.files.Read(name)
}

func (d *replayedDisk) Update(name string, change func([]byte) ([]byte, error)) error {
	data, err := d.Read(name)
	if err == nil {
		data, err = change(data)
	}
	if err == nil {
		err = d.failure(unwritable)
	}
	if err == nil {
		d.files[name] = data
	}
	return err
}
