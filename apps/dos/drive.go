package dos

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"

	"github.com/lorraine/lorraine/apps/dos/media"
)

// Drives is the number of floppy drives, DF0: and up.
const Drives = 4

func driveName(drive int) string { return fmt.Sprintf("DF%d", drive) }

// Loaded reports whether a drive holds a disk.
func (s *System) Loaded(drive int) bool {
	return drive >= 0 && drive < Drives && s.drives[drive] != nil
}

// Insert puts a disk image or an archive into a drive, in place of any that is
// there. What cannot be read stays in the drive, as a Volume with an Err.
func (s *System) Insert(drive int, name string, data []byte) {
	disk, err := media.Open(name, data)
	if err != nil {
		disk = &media.Disk{Label: "NDOS"}
	}
	s.drives[drive] = nil
	v := newVolume(Volume{
		Device: driveName(drive), Name: disk.Label, ReadOnly: true, Err: err,
		Size: int64(disk.Blocks) * int64(disk.BlockSize), Used: int64(disk.Used) * int64(disk.BlockSize),
		BlockSize: disk.BlockSize,
	}, diskStore{disk.FS}, disk.Created)
	if err != nil || !validName(v.Name) || s.nameTaken(v.Name) || s.assign(v.Name) >= 0 {
		v.Path = v.Device + ":"
	}
	s.drives[drive] = v
	s.changes++
}

// Eject takes the disk out of a drive.
func (s *System) Eject(drive int) error {
	if !s.Loaded(drive) {
		return fmt.Errorf("%s: %w", driveName(drive), ErrNoDisk)
	}
	s.drives[drive] = nil
	s.changes++
	return nil
}

// A diskStore reads a disk image, each directory once.
type diskStore struct{ files fs.FS }

func (d diskStore) list(dir *node) error {
	if dir.children != nil {
		return nil
	}
	entries, err := fs.ReadDir(d.files, cmp.Or(dir.path(), "."))
	if err != nil && len(entries) == 0 {
		return readError(err)
	}
	dir.children = make(map[string]*node, len(entries))
	for _, entry := range entries {
		if dir.children[fold(entry.Name())] == nil {
			dir.add(diskNode(entry))
		}
	}
	return nil
}

func diskNode(entry fs.DirEntry) *node {
	n := &node{name: entry.Name(), dir: entry.IsDir()}
	info, err := entry.Info()
	if err != nil {
		return n
	}
	n.date = info.ModTime()
	if !n.dir {
		n.size = info.Size()
	}
	if amiga, ok := info.Sys().(interface {
		Protection() uint32
		Note() string
	}); ok {
		n.protection, n.note = Protection(amiga.Protection()), amiga.Note()
	}
	return n
}

func (d diskStore) read(file *node) ([]byte, error) {
	data, err := fs.ReadFile(d.files, file.path())
	return data, readError(err)
}

func (diskStore) write(string, *node, []byte, bool) error { return ErrWriteProtected }
func (diskStore) remove(string) error                     { return ErrWriteProtected }

// readError drops the path from an error, since the caller names the file.
func readError(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	return err
}
