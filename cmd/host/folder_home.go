package host

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/lorraine/lorraine/apps/dos"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/cmd/host/outfile"
)

// maxHomeEntries is five times what Home: has blocks for.
const maxHomeEntries = 10_000

// homePath returns where a path of Home: is on the host. It follows no link
// below the folder itself, so it cannot lead outside.
func (f Folder) homePath(path string) (string, error) {
	if !saved.ValidHomePath(path) {
		return "", errors.New("that is not the name of a file")
	}
	at := f.home()
	for name := range strings.SplitSeq(path, "/") {
		at = filepath.Join(at, name)
		if info, err := os.Lstat(at); err == nil && !isFileOrDir(info.Mode()) {
			return "", errNotOrdinary
		}
	}
	return at, nil
}

func (f Folder) home() string { return filepath.Join(string(f), saved.HomePrefix) }

func isFileOrDir(mode fs.FileMode) bool { return mode.IsRegular() || mode.Type() == fs.ModeDir }

func (f Folder) readHome(path string) ([]byte, error) {
	at, err := f.homePath(path)
	if err != nil {
		return nil, err
	}
	switch info, err := os.Stat(at); {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err == nil && info.IsDir():
		return []byte{saved.HomeDir}, nil
	}
	data, err := readFile(at)
	if err != nil {
		return nil, err
	}
	return append([]byte{saved.HomeFile}, data...), nil
}

func (f Folder) writeHome(path string, content []byte) error {
	at, err := f.homePath(path)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(f.home(), 0o755); err != nil {
		return outfile.Cause(err)
	}
	switch {
	case len(content) == 0:
		if err := os.Remove(at); !errors.Is(err, fs.ErrNotExist) {
			return outfile.Cause(err)
		}
		return nil
	case content[0] == saved.HomeDir:
		return outfile.Cause(os.MkdirAll(at, 0o755))
	}
	return writeFile(at, content[1:])
}

// listHome returns the catalog of what is in the folder now. The stored catalog
// supplies the protection bits and file notes, and the dates of files that the host
// has not changed since it was stored.
func (f Folder) listHome() ([]byte, error) {
	catalog := saved.HomeCatalog()
	at, disk := filepath.Join(string(f), catalog.Name), saved.RAMDisk{}
	// If the stored catalog is unusable, the files are still listed. Saving over it is refused.
	disk[catalog.Name], _ = readFile(at)
	stored, _, _ := catalog.Load(disk)
	var storedAt time.Time
	if info, err := os.Stat(at); err == nil {
		storedAt = info.ModTime()
	}
	known := map[string]saved.HomeEntry{}
	for _, e := range stored {
		known[e.Path] = e
	}

	var entries []saved.HomeEntry
	err := fs.WalkDir(os.DirFS(f.home()), ".", func(path string, d fs.DirEntry, err error) error {
		switch {
		case path == "." && !errors.Is(err, fs.ErrNotExist):
			return outfile.Cause(err)
		case err != nil: // no Home yet, or a folder that cannot be read and shows as empty
			return fs.SkipDir
		case len(entries) == maxHomeEntries:
			return fmt.Errorf("the folder Home has more than %d files", maxHomeEntries)
		}
		info, err := d.Info()
		if err == nil && isFileOrDir(info.Mode()) && saved.ValidHomePath(path) {
			entries = append(entries, homeEntry(path, info, known[path], storedAt))
		} else if d.IsDir() {
			return fs.SkipDir
		}
		removeStaleTemporary(filepath.Dir(filepath.Join(f.home(), path)), d)
		return nil
	})
	if err != nil || len(entries)+len(stored) == 0 {
		return nil, err
	}
	slices.SortFunc(entries, func(a, b saved.HomeEntry) int { return strings.Compare(a.Path, b.Path) })
	clear(disk)
	err = catalog.Save(disk, entries)
	return disk[catalog.Name], err
}

func homeEntry(path string, info fs.FileInfo, stored saved.HomeEntry, storedAt time.Time) saved.HomeEntry {
	e := stored
	e.Path, e.Dir, e.Size = path, info.IsDir(), 0
	if !e.Dir {
		e.Size = min(info.Size(), math.MaxInt32)
	}
	if e != stored || info.ModTime().After(storedAt) {
		e.Date = dos.WallClock(info.ModTime())
	}
	return e
}

// removeStaleTemporary removes a temporary file left by a killed writer, which would keep its
// drawer from ever being deleted. A recent one may still be in use, and stays.
func removeStaleTemporary(folder string, e fs.DirEntry) {
	if !outfile.IsTemporary(e.Name()) {
		return
	}
	if info, err := e.Info(); err == nil && time.Since(info.ModTime()) > 48*time.Hour {
		_ = os.Remove(filepath.Join(folder, e.Name()))
	}
}
