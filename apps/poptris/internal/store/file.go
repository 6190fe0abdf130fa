package store

import "github.com/lorraine/lorraine/apps/saved"

// A file is a saved file as it was last seen, with the edits that the disk has
// yet to take. They are made to the file as it is then, so that two copies of
// the game lose nothing of each other's.
type file[T any] struct {
	saved.File[T]
	disk  saved.Disk
	value T // with the edits made
	edits []func(T) T
}

func open[T any](disk saved.Disk, format saved.File[T]) (*file[T], error) {
	f := &file[T]{File: format.Cached(), disk: disk, value: format.Default()}
	return f, f.load()
}

// load catches up with the disk. After an error the value is as it was.
func (f *file[T]) load() error {
	stored, _, err := f.Load(f.disk)
	if err == nil {
		f.value = f.edited(stored)
	}
	return err
}

func (f *file[T]) edit(edit func(T) T) { f.value, f.edits = edit(f.value), append(f.edits, edit) }

func (f *file[T]) edited(value T) T {
	for _, edit := range f.edits {
		value = edit(value)
	}
	return value
}

func (f *file[T]) save() error {
	if len(f.edits) == 0 {
		return nil
	}
	stored, err := f.Update(f.disk, f.edited)
	if err == nil {
		f.value, f.edits = stored, nil
	}
	return err
}
