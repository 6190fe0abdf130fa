package object

import (
	"errors"
	"fmt"
	"strings"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dos"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/icons"
)

// suffixes returns the path suffix of each of the object's files: "" for the file
// itself, and ".info" for its icon.
func (o *Object) suffixes() (all []string) {
	if !o.NoFile {
		all = append(all, "")
	}
	if o.Icon != nil && !o.IsDisk() {
		all = append(all, iconSuffix)
	}
	return all
}

// Exists reports whether there is a file or an icon at a path.
func Exists(p *apps.Process, path string) bool {
	_, noFile := p.DOS.Stat(path)
	_, noIcon := p.DOS.Stat(path + iconSuffix)
	return noFile == nil || noIcon == nil
}

// MakeTrashcan makes the Trashcan, if that is what a path names and it is not there yet.
func MakeTrashcan(p *apps.Process, path string) error {
	if _, err := p.DOS.Stat(path); err == nil || KeyOf(path) != KeyOf(Trashcan) {
		return nil
	}
	return p.DOS.MakeDir(Trashcan)
}

// CopyTo copies the object, with its icon, to a path. If that fails and the path was
// free before, the partial copy is removed.
func (o *Object) CopyTo(p *apps.Process, to string) error {
	isNew := !Exists(p, to)
	for _, suffix := range o.suffixes() {
		err := p.DOS.Copy(o.Path+suffix, to+suffix)
		if err == nil {
			continue
		}
		if _, absent := p.DOS.Stat(to); isNew && absent == nil {
			err = errors.Join(err, p.DOS.DeleteAll(to))
		}
		return err
	}
	return nil
}

// Duplicate copies the object within its drawer. The copy's icon has no saved place,
// so that it does not cover the original.
func (o *Object) Duplicate(p *apps.Process) error {
	duplicate := *o
	duplicate.Path = o.FreePath(p, o.Parent())
	if err := o.CopyTo(p, duplicate.Path); err != nil || o.Icon == nil {
		return err
	}
	return duplicate.SaveIcon(p, func(icon *icons.Icon) { icon.Placed = false })
}

// MoveTo moves the object and its icon to a new path, on any volume that can be
// written. If a file is there, it is replaced.
func (o *Object) MoveTo(p *apps.Process, to string) error {
	sameVolume := strings.HasPrefix(KeyOf(to), KeyOf(o.Volume.Path))
	if !sameVolume || KeyOf(to) != o.Key && Exists(p, to) {
		if err := o.CopyTo(p, to); err != nil {
			return err
		}
		return o.Delete(p)
	}
	for i, suffix := range o.suffixes() {
		err := p.DOS.Rename(o.Path+suffix, to+suffix)
		if err != nil && i > 0 { // so that a file and its icon stay together
			err = errors.Join(err, p.DOS.Rename(to, o.Path))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Delete removes the object, with its icon and all that is in it.
func (o *Object) Delete(p *apps.Process) error {
	for _, suffix := range o.suffixes() {
		if err := p.DOS.DeleteAll(o.Path + suffix); err != nil {
			return err
		}
	}
	return nil
}

// Empty removes all that is in a drawer or on a disk.
func (o *Object) Empty(p *apps.Process) error {
	if o.NoFile {
		return nil
	}
	files, err := p.DOS.ReadDir(o.Path)
	for i := 0; i < len(files) && err == nil; i++ {
		err = p.DOS.DeleteAll(files[i].Path)
	}
	return err
}

// FreePath returns an unused path in dir for the object: its own name, or else
// Copy_of_Name, Copy_2_of_Name and so on.
func (o *Object) FreePath(p *apps.Process, dir string) string {
	const longest = 30 - len(iconSuffix)
	path := dos.Join(dir, o.Name)
	for n := 1; Exists(p, path); n++ {
		name := []rune(fmt.Sprintf("Copy_%d_of_%s", n, o.Name))
		if n == 1 {
			name = []rune("Copy_of_" + o.Name)
		}
		path = dos.Join(dir, string(name[:min(len(name), longest)]))
	}
	return path
}

// SaveIcon changes the object's .info file. If it has none, one is made from the default icon.
func (o *Object) SaveIcon(p *apps.Process, change func(*icons.Icon)) error {
	if err := MakeTrashcan(p, o.Path); err != nil {
		return err
	}
	o.Identify(p)
	icon := icons.Icon{Type: o.Type(), Revision: 1, Image: bitmapOf(o.art(), 2, identityPens), Stack: 4096}
	if file, err := p.DOS.Stat(o.iconPath()); err == nil {
		old := readIcon(p, file) // as it is now, which may not be as it was listed
		if old == nil {
			return fmt.Errorf("%s is in the way", file.Name)
		}
		icon = *old
	}
	change(&icon)
	if o.Dir && icon.Window == nil { // without which an Amiga cannot open it
		icon.Window = &icons.Window{Box: gfx.Box(48, 40, 406, 111)}
	}
	return p.DOS.WriteFile(o.iconPath(), icon.Encode())
}
