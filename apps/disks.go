package apps

import (
	"errors"
	"time"

	"github.com/lorraine/lorraine/apps/dos"
)

// A DiskImage is the file of a floppy or an archive, for a drive.
type DiskImage struct {
	Name string
	Data []byte
}

func (m *Machine) startDOS() {
	start := dos.WallClock(m.config.Date)
	if m.config.Date.IsZero() {
		start = time.Date(1996, time.January, 1, 12, 0, 0, 0, time.UTC)
	}
	m.dos = dos.NewSystem(m.config.Disk,
		func() time.Time { return start.Add(m.Timing().Duration(m.Field())) },
		func() int64 { return int64(fastMemory - m.processMemory()) })
	m.install(m.config.Programs)
	for drive, image := range m.config.Drives {
		if image.Name != "" || image.Data != nil {
			m.dos.Insert(drive, image.Name, image.Data)
		}
	}
}

// Insert puts a disk into the first empty drive, and returns its number. A disk
// that cannot be read goes in too, as NDOS.
func (m *Machine) Insert(image DiskImage) (drive int, err error) {
	for drive := range dos.Drives {
		if !m.dos.Loaded(drive) {
			m.dos.Insert(drive, image.Name, image.Data)
			return drive, nil
		}
	}
	return 0, errors.New("all four drives hold a disk")
}

// Eject takes the disk out of a drive.
func (m *Machine) Eject(drive int) error { return m.dos.Eject(drive) }
