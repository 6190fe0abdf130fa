// Package dos is AmigaDOS's side of files: volumes, paths, assigns, patterns and
// argument templates.
//
// There are three volumes and four drives. SYS: is built in, RAM: lasts until a
// reset, Home: is kept on a saved.Disk, and DF0: to DF3: hold disk images, which
// are never written. Names keep their case and ignore it.
package dos

import (
	"slices"
	"strings"
	"time"

	"github.com/lorraine/lorraine/apps/saved"
)

const floppySize = 1758 * BlockSize // 880 KB less the boot blocks

// A System is the volumes and assigns of one machine. Programs reach it through a DOS.
type System struct {
	sys, ram *volume
	home     *home
	drives   [Drives]*volume
	assigns  []Assign
	clock    func() time.Time
	offset   int64 // seconds that the user has set the clock ahead
	ramLimit func() int64
	changes  int
}

// NewSystem returns a system with empty drives, whose Home: is on a disk. It calls now
// for the date, and ramLimit for the most bytes that RAM: may hold.
func NewSystem(disk saved.Disk, now func() time.Time, ramLimit func() int64) *System {
	s := &System{clock: now, ramLimit: ramLimit}
	s.sys = newVolume(Volume{Device: "SYS", Name: "Lorraine", Size: floppySize, ReadOnly: true}, memoryStore{}, s.now())
	s.home = newHome(disk, s.now())
	for _, dir := range []string{"C/", "Prefs/", "S/", "Utilities/"} {
		s.Install(dir, "", 0)
	}
	s.Reset()
	return s
}

func (s *System) now() time.Time { return WallClock(time.Unix(s.clock().Unix()+s.offset, 0).UTC()) }

// Reset empties RAM: and puts the assigns back as they were at first.
func (s *System) Reset() {
	s.ram = newVolume(Volume{Device: "RAM", Name: "Ram Disk"}, memoryStore{}, s.now())
	s.ram.install("Env/", "", 0)
	s.ram.install("T/", "", 0)
	s.assigns = []Assign{
		{Name: "C", Dirs: []string{"Lorraine:C"}},
		{Name: "ENV", Dirs: []string{"Ram Disk:Env"}},
		{Name: "S", Dirs: []string{"Home:S", "Lorraine:S"}},
		{Name: "T", Dirs: []string{"Ram Disk:T"}},
	}
	s.changes++
}

// Install puts a file at a path from the root of SYS:, unless something is
// there, and makes the directories on the way.
func (s *System) Install(path, text string, protection Protection) {
	s.sys.install(path, text, protection)
	s.sys.Size = max(s.sys.Size, s.sys.Used)
	s.changes++
}

// install makes only directories if the path ends in a slash.
func (v *volume) install(path, text string, protection Protection) {
	for dir := v.root; path != "" && dir.dir; {
		name, rest, more := strings.Cut(path, "/")
		if dir.children[fold(name)] == nil {
			n := &node{name: name, dir: more, date: v.root.date}
			if !more {
				n.data, n.size, n.protection = []byte(text), int64(len(text)), protection
			}
			dir.add(n)
			v.Used += n.bytesUsed()
		}
		dir, path = dir.children[fold(name)], rest
	}
}

// RAMUsed returns the bytes that RAM: holds.
func (s *System) RAMUsed() int64 { return s.ram.Used }

// Sync stores the bits, notes and dates of Home:, if they have changed, and lets
// its next use see what the host has changed. A machine calls it after each field.
func (s *System) Sync() error { return s.home.sync() }

// Open returns a new DOS whose current directory is SYS:.
func (s *System) Open() *DOS { return &DOS{system: s, dir: s.sys.Path} }

func (s *System) volumes() []*volume {
	all := slices.Concat([]*volume{s.sys, s.ram, s.home.volume}, s.drives[:])
	return slices.DeleteFunc(all, func(v *volume) bool { return v == nil })
}

// volume returns the volume with a name or in a device, or nil.
func (s *System) volume(name string) *volume {
	for _, v := range s.volumes() {
		if strings.EqualFold(name, v.Device) || strings.EqualFold(name+":", v.Path) {
			return v
		}
	}
	return nil
}

// refresh brings a volume up to date before it is used.
func (s *System) refresh(v *volume) {
	if v == s.home.volume && s.home.load() {
		s.changes++
	}
	if v == s.ram {
		v.Size = max(s.ramLimit()/BlockSize*BlockSize, v.Used)
	}
}

// changed notes that something on a volume has changed.
func (s *System) changed(v *volume) {
	s.changes++
	if v == s.home.volume {
		s.home.dirty = true
	}
}
