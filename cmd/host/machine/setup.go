package machine

import (
	"time"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/paula"
)

// Edition returns the number of today's machine. It goes up when a pixel or a
// sample first changes after a release.
func Edition() int { return 2 }

// Setup is what a machine starts from.
type Setup struct {
	Edition int    // of the machine; 0 is today's
	Release string // of Lorraine
	Build   string // the host program's import path and version

	Program  string
	Options  map[string]string // the program's own
	Standard intuition.Standard
	Seed     uint64
	Prefs    apps.Prefs
	Files    saved.RAMDisk // the saved files, as they were
	// Heard overrides the sound settings of Prefs, without the programs knowing.
	Heard *paula.Output

	Date  time.Time `json:",omitzero"` // on the machine's clock; zero means a fixed date
	Kiosk Kiosk     `json:",omitzero"`
	Disks []Disk    `json:",omitempty"` // in DF0: and up
	// EmbedDisks has a recording hold its disks, and not only name them.
	EmbedDisks bool `json:"-"`
}

// A Disk is a disk image or an archive.
type Disk struct {
	Name string
	Data []byte `json:"-"`
}

func (d Disk) image() apps.DiskImage { return apps.DiskImage{Name: d.Name, Data: d.Data} }

// New switches today's machine on. The config has what the Setup does not.
func (s Setup) New(config apps.Config, program apps.Program) *apps.Machine {
	config.Standard, config.Seed, config.Prefs, config.Date = s.Standard, s.Seed, s.Prefs, s.Date
	for i := range min(len(s.Disks), len(config.Drives)) {
		config.Drives[i] = s.Disks[i].image()
	}
	m := apps.New(config, program)
	if s.Heard != nil {
		m.SetOutput(*s.Heard)
	}
	return m
}

// A Boot switches a machine on. The disk holds the Setup's files.
type Boot func(Setup, saved.Disk) (Machine, error)
