package store

import "github.com/lorraine/lorraine/apps/saved"

// A file is a saved file as it was last read, with the edits that are not saved yet.
// Saving applies them to the file's current contents, so that two copies of the game
// do not lose each other's changes.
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

// load reloads the file and applies the unsaved edits. After an error the value is as it was.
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
