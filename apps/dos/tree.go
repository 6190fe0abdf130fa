package dos

import (
	"errors"
	"slices"
	"strconv"
	"strings"
)

// Delete removes a file or an empty directory.
func (d *DOS) Delete(path string) error {
	n, err := d.find(path)
	if err != nil {
		return err
	}
	return d.delete(n)
}

// DeleteAll removes a file, or a directory with all that is in it. If any of
// that is protected, it removes nothing.
func (d *DOS) DeleteAll(path string) error {
	top, err := d.find(path)
	if err != nil {
		return err
	}
	var nodes []*node
	err = top.walk(func(n *node) error {
		nodes = append(nodes, n)
		return n.deletable()
	})
	for i := len(nodes) - 1; i >= 0 && err == nil; i-- {
		err = d.delete(nodes[i])
	}
	return err
}

func (n *node) deletable() error {
	switch {
	case n.volume.ReadOnly:
		return ErrWriteProtected
	case n.parent == nil:
		return ErrInUse
	case n.protection&NoDelete != 0:
		return ErrNoDelete
	}
	return nil
}

func (d *DOS) delete(n *node) error {
	if err := n.deletable(); err != nil {
		return err
	}
	if len(n.children) > 0 {
		return ErrNotEmpty
	}
	if err := n.volume.store.remove(n.path()); err != nil {
		return err
	}
	delete(n.parent.children, fold(n.name))
	n.volume.Used -= n.bytesUsed()
	d.system.changed(n.volume)
	return nil
}

// Copy copies a file or a whole directory, with its bits, notes and dates, to a
// new path. It replaces files that are there, and adds to directories.
func (d *DOS) Copy(from, to string) error {
	source, err := d.find(from)
	if err != nil {
		return err
	}
	dir, name, old, err := d.destination(to)
	switch {
	case err != nil:
		return err
	case old == source || dir.within(source) || old != nil && source.within(old):
		return ErrInUse
	}
	return d.copy(source, dir.volume.Path+dir.pathOf(name))
}

func (d *DOS) copy(source *node, to string) error {
	if err := d.copyContents(source, to); err != nil {
		return err
	}
	return d.change(to, func(n *node) {
		n.protection, n.note, n.date = source.protection&(Hold<<1-1)&^Archived, cleanNote(source.note), WallClock(source.date)
	})
}

func (d *DOS) copyContents(source *node, to string) error {
	if !source.dir {
		data, err := source.read()
		if err != nil {
			return err
		}
		return d.WriteFile(to, data)
	}
	if old, _ := d.find(to); old == nil || !old.dir {
		if err := d.MakeDir(to); err != nil {
			return err
		}
	}
	children, err := source.sorted()
	for i := 0; i < len(children) && err == nil; i++ {
		err = d.copy(children[i], to+"/"+children[i].name)
	}
	return err
}

// Rename gives a file or a directory a new path on its volume.
func (d *DOS) Rename(from, to string) error {
	n, err := d.find(from)
	if err != nil {
		return err
	}
	dir, name, old, err := d.destination(to)
	switch {
	case n.volume.ReadOnly:
		return ErrWriteProtected
	case err != nil:
		return err
	case dir.volume != n.volume:
		return ErrAcrossDevices
	case dir.within(n):
		return ErrInUse
	case old == nil:
		return d.move(n, dir, name)
	case old != n:
		return ErrExists
	}
	_, name = Split(to)
	if name == n.name || fold(name) != fold(n.name) {
		return nil
	}
	// Only the case changes. On a host that ignores case both names are the same file,
	// so go by way of a temporary name.
	temp := 0
	for dir.children[strconv.Itoa(temp)] != nil {
		temp++
	}
	if err := d.move(n, dir, strconv.Itoa(temp)); err != nil {
		return err
	}
	return d.move(n, dir, name)
}

// move stores a tree under its new name before it removes the old, so that a
// failure or a crash on the way loses nothing.
func (d *DOS) move(top, dir *node, name string) error {
	store, from, to := top.volume.store, top.path(), dir.pathOf(name)
	var stored []string // the paths stored so far, relative to top
	removeAll := func(start string) (err error) {
		for _, end := range slices.Backward(stored) {
			err = errors.Join(err, store.remove(start+end))
		}
		return err
	}
	if err := top.walk(func(n *node) (err error) {
		end := strings.TrimPrefix(n.path(), from)
		if len(to+end) > maxPath {
			return ErrInvalidName
		}
		var data []byte
		if !n.dir {
			data, err = store.read(n)
		}
		if err == nil {
			err = store.write(to+end, n, data, false)
		}
		if err == nil {
			stored = append(stored, end)
		}
		return err
	}); err != nil {
		return errors.Join(err, removeAll(to))
	}
	delete(top.parent.children, fold(top.name))
	top.name = name
	dir.add(top)
	d.system.changed(top.volume)
	return removeAll(from)
}
