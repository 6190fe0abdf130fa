package dos

import (
	"io"
	"slices"
	"strings"
	"time"
	"unicode/utf8"
)

// WriteFile makes or replaces a file. On an error, what was there stays.
func (d *DOS) WriteFile(path string, data []byte) error { return d.writeFile(path, slices.Clone(data)) }

// writeFile is WriteFile without the copy: the volume may keep data.
func (d *DOS) writeFile(path string, data []byte) error {
	dir, name, old, err := d.fileDestination(path)
	if err != nil {
		return err
	}
	n := &node{name: name, size: int64(len(data))}
	if old != nil {
		n.protection, n.note = old.protection&^Archived, old.note
	}
	return d.put(dir, n, old, data)
}

// fileDestination is destination for a file: it also checks that an old file may be replaced.
func (d *DOS) fileDestination(path string) (dir *node, name string, old *node, err error) {
	dir, name, old, err = d.destination(path)
	switch {
	case err != nil || old == nil:
	case old.dir:
		err = ErrExists
	case old.protection&NoWrite != 0:
		err = ErrNoWrite
	case old.protection&NoDelete != 0:
		err = ErrNoDelete
	}
	return dir, name, old, err
}

// put stores a new node in a directory, in place of an old one if there is one.
func (d *DOS) put(dir, n, old *node, data []byte) error {
	v, growth := dir.volume, n.bytesUsed()
	if old != nil {
		growth -= old.bytesUsed()
	}
	if growth > 0 && v.Used+growth > v.Size {
		return ErrDiskFull
	}
	if err := v.store.write(dir.pathOf(n.name), n, data, true); err != nil {
		return err
	}
	dir.add(n)
	n.date, dir.date = d.Now(), d.Now()
	v.Used += growth
	d.system.changed(v)
	return nil
}

// MakeDir makes a directory in one that exists.
func (d *DOS) MakeDir(path string) error {
	dir, name, old, err := d.destination(path)
	switch {
	case old != nil:
		return ErrExists
	case err != nil:
		return err
	}
	return d.put(dir, &node{name: name, dir: true}, nil, nil)
}

// Create returns a stream that writes a file when it is closed, replacing it or
// appending to it. If the bytes do not fit, the file stays as it was.
func (d *DOS) Create(path string, appending bool) (io.WriteCloser, error) {
	dir, name, _, err := d.fileDestination(path)
	if err != nil {
		return nil, err
	}
	return &stream{dos: d, path: dir.volume.Path + dir.pathOf(name), limit: dir.volume.Size, appending: appending}, nil
}

type stream struct {
	dos       *DOS
	path      string
	limit     int64
	appending bool
	data      []byte
	err       error
}

func (s *stream) Write(data []byte) (int, error) {
	if s.err != nil || int64(len(s.data)+len(data)) > s.limit {
		s.data, s.err = nil, ErrDiskFull
		return 0, s.err
	}
	s.data = append(s.data, data...)
	return len(data), nil
}

func (s *stream) Close() error {
	_, _, old, err := s.dos.fileDestination(s.path)
	switch {
	case s.err != nil:
		return s.err
	case err != nil:
		return err
	case !s.appending || old == nil:
		return s.dos.writeFile(s.path, s.data)
	}
	data, err := old.volume.store.read(old)
	if err != nil {
		return err
	}
	return s.dos.writeFile(s.path, append(data, s.data...))
}

// SetProtection changes the protection bits of a file or a directory.
func (d *DOS) SetProtection(path string, p Protection) error {
	return d.change(path, func(n *node) { n.protection = p & (Hold<<1 - 1) })
}

// SetNote changes the note of a file or a directory: one line of 79 characters at most.
func (d *DOS) SetNote(path, note string) error {
	if utf8.RuneCountInString(note) > maxNote {
		return ErrCommentTooBig
	}
	return d.change(path, func(n *node) { n.note = cleanNote(note) })
}

// SetDate changes the date of a file or a directory.
func (d *DOS) SetDate(path string, date time.Time) error {
	return d.change(path, func(n *node) { n.date = WallClock(date) })
}

func (d *DOS) change(path string, change func(*node)) error {
	n, err := d.find(path)
	switch {
	case err != nil:
		return err
	case n.volume.ReadOnly:
		return ErrWriteProtected
	case n.parent == nil:
		return ErrWrongType
	}
	change(n)
	d.system.changed(n.volume)
	return nil
}

// cleanNote puts spaces for what cannot be printed.
func cleanNote(note string) string {
	return strings.Map(func(c rune) rune {
		if printable(string(c)) {
			return c
		}
		return ' '
	}, note)
}

// WallClock returns what a clock shows at a time, to the second, as a time in
// UTC. The Amiga knows no zones, and no day before 1978.
func WallClock(t time.Time) time.Time {
	const first, last = 1978, 9999
	if t.Year() < first || t.Year() > last {
		return time.Date(first, 1, 1, 0, 0, 0, 0, time.UTC)
	}
	return time.Date(t.Year(), t.Month(), t.Day(), t.Hour(), t.Minute(), t.Second(), 0, time.UTC)
}
