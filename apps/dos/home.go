package dos

import (
	"path"
	"slices"
	"strings"
	"time"

	"github.com/lorraine/lorraine/apps/saved"
)

// home is the store of Home:. A file goes to the disk as it is written. The
// catalog is read and written at most once a field, however many files change.
type home struct {
	*volume
	disk    saved.Disk
	catalog saved.File[[]saved.HomeEntry]
	entries []saved.HomeEntry // the catalog as last loaded or saved
	loaded  bool              // the catalog has been read in this field
	dirty   bool
}

func newHome(disk saved.Disk, date time.Time) *home {
	h := &home{disk: disk, catalog: saved.HomeCatalog().Cached()}
	h.volume = newVolume(Volume{Device: "Home", Name: "Home", Size: floppySize}, h, date)
	return h
}

// load makes the tree agree with the catalog, and reports whether that changed it.
func (h *home) load() bool {
	if h.loaded {
		return false
	}
	h.loaded = true
	entries, _, err := h.catalog.Load(h.disk)
	same := (err == nil) == (h.Err == nil) && slices.Equal(entries, h.entries)
	h.Err = err
	if same {
		return false
	}
	h.entries, h.root.children, h.Used = entries, nil, 0
	dirs := map[string]*node{"": h.root}
	for _, e := range entries {
		parent, name := path.Split(e.Path)
		// Of names that differ only in case, which a host may allow, the first shows.
		if dir := dirs[parent]; dir != nil && dir.children[fold(name)] == nil {
			n := &node{name: name, dir: e.Dir, size: e.Size, protection: Protection(e.Protection), note: e.Note, date: e.Date}
			dir.add(n)
			h.Used += n.bytesUsed()
			if e.Dir {
				dirs[e.Path+"/"] = n
			}
		}
	}
	return true
}

func (h *home) sync() error {
	h.loaded = false
	if !h.dirty {
		return nil
	}
	h.dirty, h.entries = false, nil
	_ = h.root.walk(func(n *node) error { // listing never fails here
		if n != h.root {
			h.entries = append(h.entries, saved.HomeEntry{
				Path: n.path(), Dir: n.dir, Size: n.size, Protection: uint8(n.protection), Note: n.note, Date: n.date,
			})
		}
		return nil
	})
	slices.SortFunc(h.entries, func(a, b saved.HomeEntry) int { return strings.Compare(a.Path, b.Path) })
	return h.catalog.Save(h.disk, h.entries)
}

func (*home) list(*node) error { return nil }

func (h *home) read(file *node) ([]byte, error) {
	content, err := h.disk.Read(saved.HomePrefix + file.path())
	switch {
	case err != nil:
		return nil, err
	case len(content) == 0 || content[0] != saved.HomeFile:
		return nil, ErrNotFound
	}
	return content[1:], nil
}

func (h *home) write(path string, n *node, data []byte, replace bool) error {
	if !saved.ValidHomePath(path) {
		return ErrInvalidName
	}
	return h.disk.Update(saved.HomePrefix+path, func(old []byte) ([]byte, error) {
		switch {
		case len(old) > 0 && !replace: // the host has a file there that is not in the catalog
			return nil, ErrExists
		case n.dir:
			return []byte{saved.HomeDir}, nil
		}
		return append([]byte{saved.HomeFile}, data...), nil
	})
}

func (h *home) remove(path string) error {
	return h.disk.Update(saved.HomePrefix+path, func([]byte) ([]byte, error) { return nil, nil })
}
