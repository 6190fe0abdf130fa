// Package outfile writes files so that a failure loses nothing. A regular file
// is written under another name and takes its place when it is complete; pipes
// and devices are written to as they are.
package outfile

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

const randomLetters = 10 // in a temporary name

// A File is an output that is being written. It ends with Commit or Discard.
type File struct {
	name   string   // as the user gave it
	file   *os.File // nil for standard output
	lock   *os.File // keeps a sweep from taking the temporary file
	stream io.Writer
	target string // the path that file will replace, or empty if it is written in place
}

// Create prepares to write a file, or for "-" standard output. It fails now if
// the file could not be written later.
func Create(name string, stdout io.Writer) (*File, error) {
	f := &File{name: name, stream: stdout}
	if name == "-" {
		return f, nil
	}
	if err := f.open(); err != nil {
		return nil, f.explain(err)
	}
	f.stream = f.file
	return f, nil
}

func (f *File) open() error {
	info, err := os.Stat(f.name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return f.openTemporary(followLinks(f.name))
	case err != nil:
		return err
	case info.IsDir():
		return errors.New("it is a folder")
	}
	// This also refuses a read-only file, which a rename would not.
	f.file, err = os.OpenFile(f.name, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil || !replaceable(f.name, info) {
		return err
	}
	if err := errors.Join(f.file.Close(), f.openTemporary(followLinks(f.name))); err != nil {
		return err
	}
	_ = f.file.Chmod(info.Mode().Perm()) // some file systems have no modes to keep
	return nil
}

// replaceable reports whether a file may be replaced by a rename. /dev/stdout and the
// like may not, even when they lead to a regular file.
func replaceable(name string, info fs.FileInfo) bool {
	stream := strings.HasPrefix(name, "/dev/std") || strings.HasPrefix(name, "/dev/fd/") || strings.HasPrefix(name, "/proc/")
	return info.Mode().IsRegular() && !stream
}

// followLinks returns where a chain of symbolic links ends, even if nothing is there yet.
func followLinks(name string) string {
	const maxLinks = 40
	for range maxLinks {
		to, err := os.Readlink(name)
		if err != nil {
			break
		}
		if folder, _ := filepath.Split(name); !filepath.IsAbs(to) {
			to = folder + to
		}
		name = to
	}
	return name
}

func (f *File) openTemporary(target string) (err error) {
	folder, base := filepath.Split(target)
	sweep(folder)
	f.target = target
	for tries := 1; ; tries++ {
		// The ending is kept, since ffmpeg goes by it.
		temporary := folder + temporaryPrefix + rand.Text()[:randomLetters] + filepath.Ext(base)
		f.file, err = os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err != nil {
			return err
		}
		// Another process may sweep the file away before it is locked. Some file systems have
		// no locks, and there nothing is swept.
		var locked bool
		f.lock, locked = tryLock(temporary)
		if _, err := os.Stat(temporary); err == nil && locked || tries == 3 {
			return nil
		}
		f.Discard()
	}
}

func (f *File) explain(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %s: %w", f.name, Cause(err))
}

func (f *File) Write(p []byte) (int, error) {
	n, err := f.stream.Write(p)
	return n, f.explain(err)
}

// Seek works in a regular file only.
func (f *File) Seek(offset int64, whence int) (int64, error) {
	if f.target == "" {
		return 0, errors.ErrUnsupported
	}
	return f.file.Seek(offset, whence)
}

// Path returns the path to give another program that is to write the file.
func (f *File) Path() string {
	if f.file == nil {
		return f.name
	}
	return f.file.Name()
}

// Commit completes the file and puts it in its place.
func (f *File) Commit() error {
	if f.file == nil {
		return nil
	}
	if f.target == "" {
		return f.explain(f.file.Close())
	}
	err := errors.Join(f.file.Sync(), f.file.Close())
	if err == nil {
		err = rename(f.file.Name(), f.target)
	}
	f.Discard()
	return f.explain(err)
}

// Publish puts what has been written in its place, and goes on writing there.
// It is for a log, which must be of use even if its writer is killed.
func (f *File) Publish() error {
	if f.target == "" {
		return nil
	}
	if err := f.Commit(); err != nil {
		return err
	}
	file, err := os.OpenFile(f.target, os.O_WRONLY|os.O_APPEND, 0)
	f.file, f.stream, f.target = file, file, ""
	return f.explain(err)
}

// Discard gives up, and leaves any earlier file as it was. After Commit it does
// nothing, so it can be deferred.
func (f *File) Discard() {
	if f.file == nil {
		return
	}
	// Errors are ignored: the file may be closed or renamed already, and is not wanted.
	_ = f.file.Close()
	if f.target != "" {
		_, _ = os.Remove(f.file.Name()), f.lock.Close()
	}
}

// Write creates a file, fills it and commits it.
func Write(name string, stdout io.Writer, fill func(io.Writer) error) error {
	f, err := Create(name, stdout)
	if err != nil {
		return err
	}
	defer f.Discard()
	if err := fill(f); err != nil {
		return err
	}
	return f.Commit()
}

// WriteFile is Write for bytes that are at hand.
func WriteFile(name string, stdout io.Writer, data []byte) error {
	return Write(name, stdout, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}
