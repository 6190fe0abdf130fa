package dos

import (
	"slices"
	"time"
)

// A DOS is one process's handle on the file system, with its own current directory.
// Its methods take any Amiga path. Their errors do not include the path.
type DOS struct {
	// OnMissing, if it is set, is called for a volume that is not mounted or a drive
	// that is empty, with its name. It may wait until present reports true, and
	// says whether to try again. A Clone does not inherit it.
	OnMissing func(name string, err error, present func() bool) (retry bool)

	system *System
	dir    string
}

// Clone returns a DOS that starts in the same directory, and may leave it.
func (d *DOS) Clone() *DOS { return &DOS{system: d.system, dir: d.dir} }

// Dir returns the full path of the current directory.
func (d *DOS) Dir() string { return d.dir }

// SetDir changes the current directory.
func (d *DOS) SetDir(path string) error {
	n, err := d.find(path)
	if err != nil {
		return err
	}
	if !n.dir {
		return ErrWrongType
	}
	d.dir = n.fullPath()
	return nil
}

// Now returns the machine's date and time, to the second.
func (d *DOS) Now() time.Time { return d.system.now() }

// SetNow sets the machine's clock, until it is switched off.
func (d *DOS) SetNow(t time.Time) { d.system.offset = WallClock(t).Unix() - d.system.clock().Unix() }

// Changes returns a count that grows whenever a file or the list of volumes
// changes. What the host changes in Home: counts when Home: is next used.
func (d *DOS) Changes() int { return d.system.changes }

// Volumes returns SYS:, RAM:, Home: and the disks in the drives.
func (d *DOS) Volumes() []Volume {
	var all []Volume
	for _, v := range d.system.volumes() {
		d.system.refresh(v)
		all = append(all, v.Volume)
	}
	return all
}

// Eject takes the disk out of a drive, which is named as a Volume's Device.
func (d *DOS) Eject(device string) error {
	if !isDrive(device) {
		return ErrWrongType
	}
	return d.system.Eject(int(device[2] - '0'))
}

// Stat describes a file or a directory.
func (d *DOS) Stat(path string) (Info, error) {
	n, err := d.find(path)
	if err != nil {
		return Info{}, err
	}
	return n.info(), nil
}

// ReadDir describes what is in a directory, in the order of the names.
func (d *DOS) ReadDir(path string) ([]Info, error) {
	dir, err := d.find(path)
	if err != nil {
		return nil, err
	}
	nodes, err := dir.sorted()
	infos := make([]Info, len(nodes))
	for i, n := range nodes {
		infos[i] = n.info()
	}
	return infos, err
}

// ReadFile returns the bytes of a file.
func (d *DOS) ReadFile(path string) ([]byte, error) {
	n, err := d.find(path)
	if err != nil {
		return nil, err
	}
	data, err := n.read()
	return slices.Clone(data), err
}

func (n *node) read() ([]byte, error) {
	switch {
	case n.dir:
		return nil, ErrWrongType
	// NoRead is ignored on a disk image, where the user could not clear it.
	case n.protection&NoRead != 0 && !n.volume.ReadOnly:
		return nil, ErrNoRead
	}
	return n.volume.store.read(n)
}
