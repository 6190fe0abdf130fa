package host

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/cmd/host/outfile"
)

const (
	lockName    = ".lock"
	lockTimeout = 5 * time.Second
	lockRetry   = 5 * time.Millisecond
)

var errNotOrdinary = errors.New("it is not an ordinary file")

// Folder is a saved.Disk in a folder of the host, which is made when something
// is first saved. A file is replaced all at once and under a lock, so neither a
// crash, a full disk nor a second copy of Lorraine loses what was in it. Its
// errors name no path, since they end up in requesters and recordings.
//
// The volume Home: is its folder Home, whose files are plain files of the host.
type Folder string

// Read returns a file's bytes, or none if there is no such file.
func (f Folder) Read(name string) ([]byte, error) {
	if name == saved.HomeCatalog().Name {
		return f.listHome()
	}
	return f.read(name)
}

func (f Folder) read(name string) ([]byte, error) {
	if path, ok := strings.CutPrefix(name, saved.HomePrefix); ok {
		return f.readHome(path)
	}
	if filepath.Base(name) != name || !filepath.IsLocal(name) {
		return nil, errors.New("that is not the name of a file")
	}
	return readFile(filepath.Join(string(f), name))
}

func readFile(path string) ([]byte, error) {
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, outfile.Cause(err)
	case !info.Mode().IsRegular():
		return nil, errNotOrdinary
	case info.Size() > saved.MaxSize:
		return nil, fmt.Errorf("it is larger than %d KB", saved.MaxSize>>10)
	}
	data, err := os.ReadFile(path)
	return data, outfile.Cause(err)
}

// Update replaces a file with what change makes of it.
func (f Folder) Update(name string, change func(old []byte) ([]byte, error)) (err error) {
	lock, err := f.lock()
	if err != nil {
		return outfile.Cause(err)
	}
	defer func() { err = errors.Join(err, lock.Close()) }()

	data, err := f.read(name)
	if err == nil {
		data, err = change(data)
	}
	if err != nil {
		return err
	}
	if path, ok := strings.CutPrefix(name, saved.HomePrefix); ok {
		return f.writeHome(path, data)
	}
	return writeFile(filepath.Join(string(f), name), data)
}

func writeFile(path string, data []byte) error {
	if err := outfile.WriteFile(path, nil, data); err != nil {
		return errors.Unwrap(err) // the cause, without the path
	}
	// This makes the rename survive a power cut, on the systems that allow it.
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		_, _ = folder.Sync(), folder.Close()
	}
	return nil
}

func (f Folder) lock() (*flock.Flock, error) {
	if err := os.MkdirAll(string(f), 0o755); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockTimeout)
	defer cancel()
	lock := flock.New(filepath.Join(string(f), lockName))
	_, err := lock.TryLockContext(ctx, lockRetry)
	if errors.Is(err, context.DeadlineExceeded) {
		err = errors.New("another copy of Lorraine keeps the folder locked")
	}
	return lock, err
}
