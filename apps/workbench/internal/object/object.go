// Package object is what the Workbench's icons stand for: a disk, drawer or file
// together with its .info file.
package object

import (
	"cmp"
	"strings"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dos"
	"github.com/lorraine/lorraine/apps/dos/filetype"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/icons"
	romsfree "github.com/lorraine/lorraine/roms-free"
)

const (
	// System is the root of SYS:.
	System = "Lorraine:"
	// Trashcan is the drawer for what is thrown away. It is made when it is first used.
	Trashcan = "Home:Trashcan"

	iconSuffix  = ".info"
	maxIconFile = 256 << 10 // bytes; the largest real icons have a quarter of that
)

// An Object is a disk, a drawer or a file.
type Object struct {
	dos.Info
	Key     string // the KeyOf the path at which it shows
	Volume  dos.Volume
	Icon    *icons.Icon   // its .info file, or nil
	Program *apps.Program // the program that the file is, or nil
	NoFile  bool          // there is only the icon
	Pinned  bool          // one of the programs that come first in System's window

	kind        filetype.Kind
	identified  bool
	ownImage    bool // the Icon has a picture that is none of our defaults
	rendered    map[style]*gfx.Bitmap
	programIcon romsfree.Art // the Program's icon
}

// KeyOf returns the key by which full paths are compared, ignoring case.
func KeyOf(path string) string { return strings.ToUpper(path) }

// Disk returns the root of a volume.
func Disk(p *apps.Process, v dos.Volume) *Object {
	o := &Object{Info: dos.Info{Name: v.Name, Path: v.Path, Dir: true}, Key: KeyOf(v.Path), Volume: v}
	if v.Err != nil {
		o.Name = v.Device + ":NDOS"
		return o
	}
	return cmp.Or(Find(p, v, v.Path), o)
}

// Find returns the object at a full path on a volume, or nil.
func Find(p *apps.Process, v dos.Volume, path string) *Object {
	o := &Object{Key: KeyOf(path), Volume: v}
	var err error
	o.Info, err = p.DOS.Stat(path)
	switch {
	case err == nil:
	case o.Key == KeyOf(Trashcan):
		_, name := dos.Split(Trashcan)
		o.Info, o.NoFile = dos.Info{Name: name, Path: Trashcan, Dir: true, Date: p.DOS.Now()}, true
	default:
		return nil
	}
	if file, err := p.DOS.Stat(o.iconPath()); err == nil {
		o.setIcon(readIcon(p, file))
	}
	return o
}

// Pin returns an installed program as it shows in the root of SYS:, under its Title.
func Pin(p *apps.Process, system dos.Volume, program apps.Program) *Object {
	installed, _ := p.Program(program.Name)
	o := cmp.Or(Find(p, system, System+installed.File), &Object{Volume: system})
	o.Name, o.Dir, o.Program, o.Pinned = program.Title, false, &program, true
	o.Key = KeyOf(System + cmp.Or(program.Title, program.Name))
	return o
}

// List returns what is in a drawer, by name. A .info file counts as part of its
// object, and a damaged one as a file like any other.
func List(p *apps.Process, v dos.Volume, dir string) ([]*Object, error) {
	files, err := p.DOS.ReadDir(dir)
	if err != nil && KeyOf(dir) == KeyOf(Trashcan) {
		return nil, nil
	}
	var all []*Object
	byKey := map[string]*Object{}
	add := func(file dos.Info) *Object {
		o := &Object{Info: file, Key: KeyOf(file.Path), Volume: v}
		all, byKey[o.Key] = append(all, o), o
		return o
	}
	for _, file := range files { // sorted, so a file comes before its .info file
		name, icon := splitIcon(p, file)
		path := strings.TrimSuffix(file.Path, file.Name) + name
		switch owner := byKey[KeyOf(path)]; {
		case icon == nil:
			add(file).findProgram(p)
		case icon.Type == icons.Disk && KeyOf(path) == KeyOf(v.Path+"Disk"):
		case owner != nil:
			owner.setIcon(icon)
		default:
			owner = add(dos.Info{Name: name, Path: path, Date: file.Date})
			owner.NoFile = true
			owner.setIcon(icon)
		}
	}
	if parent, _ := dos.Split(Trashcan); KeyOf(dir) == KeyOf(parent) && byKey[KeyOf(Trashcan)] == nil {
		all = append(all, Find(p, v, Trashcan))
	}
	return all, err
}

// splitIcon returns the name of a .info file's owner and the icon in it. For any other
// file the icon is nil.
func splitIcon(p *apps.Process, file dos.Info) (owner string, icon *icons.Icon) {
	end := len(file.Name) - len(iconSuffix)
	if end <= 0 || !strings.EqualFold(file.Name[end:], iconSuffix) {
		return "", nil
	}
	return file.Name[:end], readIcon(p, file)
}

// readIcon returns nil if the file is not a valid icon, so that a default is used.
func readIcon(p *apps.Process, file dos.Info) *icons.Icon {
	if file.Size > maxIconFile {
		return nil
	}
	data, err := p.DOS.ReadFile(file.Path)
	if err != nil {
		return nil
	}
	icon, err := icons.Decode(data)
	if err != nil {
		return nil
	}
	return icon
}

func (o *Object) findProgram(p *apps.Process) {
	if o.Dir || o.Inserted() {
		return
	}
	if program, ok := p.ProgramAt(o.Path); ok {
		o.Program = &program
	}
}

// Identify reads a file, once, to choose its default icon. It is put off until the
// icon shows, since reading a file in an archive means unpacking it.
func (o *Object) Identify(p *apps.Process) {
	if o.identified || o.Dir || o.Program != nil || o.ownImage {
		return
	}
	o.identified = true
	if data, err := p.DOS.ReadFile(o.Path); err == nil { // an error is shown when the file is opened
		o.kind = filetype.Of(data)
	}
}

// IsDisk reports whether the object is the root of a volume.
func (o *Object) IsDisk() bool { return o.Path == o.Volume.Path }

// Inserted reports whether the object is on a disk in a drive.
func (o *Object) Inserted() bool { return strings.HasPrefix(o.Volume.Device, "DF") }

// Fixed reports whether the object cannot be renamed, moved or deleted.
func (o *Object) Fixed() bool { return o.Volume.ReadOnly || o.IsDisk() || o.Key == KeyOf(Trashcan) }

// Parent returns the path of the drawer that it shows in, which is empty for a disk.
func (o *Object) Parent() string {
	if o.Pinned {
		return System
	}
	dir, _ := dos.Split(o.Path)
	return dir
}

// Type returns the type of the object's icon, or of its default icon.
func (o *Object) Type() icons.Type {
	switch {
	case o.IsDisk():
		return icons.Disk
	case o.Key == KeyOf(Trashcan):
		return icons.Trashcan
	case o.Icon != nil && (o.Icon.Type == icons.Trashcan || !o.Dir):
		return o.Icon.Type
	case o.Dir:
		return icons.Drawer
	case o.Program != nil || o.kind == filetype.Binary:
		return icons.Tool
	}
	return icons.Project
}

func (o *Object) iconPath() string {
	if o.IsDisk() {
		return o.Path + "Disk" + iconSuffix
	}
	return o.Path + iconSuffix
}
