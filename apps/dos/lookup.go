package dos

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
)

// A search is the state of looking one path up.
type search struct {
	steps   int    // assigns that were followed
	missing string // the last name that was neither a volume nor an assign
}

// find returns the node at a path.
func (d *DOS) find(path string) (*node, error) {
	for s := d.system; ; {
		var at search
		n, err := s.find(d.absolute(path), &at)
		present := func() bool { return s.volume(at.missing) != nil || s.assign(at.missing) >= 0 }
		missing := errors.Is(err, ErrNotMounted) || errors.Is(err, ErrNoDisk)
		if !missing || d.OnMissing == nil || !d.OnMissing(at.missing, err, present) {
			return n, err
		}
	}
}

// absolute returns a path that begins with a volume, a device or an assign.
func (d *DOS) absolute(path string) string {
	switch colon := strings.IndexByte(path, ':'); {
	case colon == 0:
		volume, _, _ := strings.Cut(d.dir, ":")
		return volume + path
	case colon > 0:
		return path
	}
	return Join(d.dir, path)
}

// find follows an absolute path.
func (s *System) find(path string, at *search) (*node, error) {
	name, rest, _ := strings.Cut(path, ":")
	if v := s.volume(name); v != nil {
		s.refresh(v)
		switch {
		case v.Err != nil && v.ReadOnly:
			return nil, fmt.Errorf("%w: %w", ErrNotDOS, v.Err)
		case v.Err != nil:
			return nil, v.Err
		}
		return v.root.follow(rest)
	}
	i := s.assign(name)
	at.missing = name
	switch {
	case isDrive(name):
		return nil, ErrNoDisk
	case i < 0:
		return nil, ErrNotMounted
	}
	var err error
	a := &s.assigns[i]
	for _, dir := range a.Dirs {
		at.steps++
		if at.steps > maxAssignSteps {
			return nil, ErrTooManyLevels
		}
		var n *node
		n, err = s.find(dir, at)
		if err == nil && a.Binding == BindDeferred {
			a.Dirs, a.Binding = []string{n.fullPath()}, BindNow
		}
		if err == nil {
			n, err = n.follow(rest)
		}
		if err == nil {
			return n, nil
		}
	}
	return nil, err
}

// follow walks a path that has no volume. A slash with no name before it goes up a level.
func (n *node) follow(path string) (*node, error) {
	for path != "" {
		name, rest, _ := strings.Cut(path, "/")
		next, err := n.parent, error(nil)
		if name != "" {
			next, err = n.child(name)
		}
		if next == nil {
			return nil, cmp.Or[error](err, ErrNotFound)
		}
		n, path = next, rest
	}
	return n, nil
}

// destination returns where a path is to be written: the directory, the name, and the
// node that has that name now, if any.
func (d *DOS) destination(path string) (dir *node, name string, old *node, err error) {
	path = d.absolute(path)
	old, err = d.find(path)
	if first, ok := d.system.firstAssignDir(path); ok && (old == nil || old.volume.ReadOnly) {
		// So that S:Startup-Sequence is written to Home:S, where it is found first.
		if err := d.MakeDir(first); err != nil && !errors.Is(err, ErrExists) {
			return nil, "", nil, err
		}
		_, rest, _ := strings.Cut(path, ":")
		return d.destination(join(first, rest))
	}
	switch {
	case old != nil && old.parent == nil:
		return nil, "", nil, ErrExists
	case old != nil:
		dir, name = old.parent, old.name
	case !errors.Is(err, ErrNotFound):
		return nil, "", nil, err
	default:
		var parent string
		parent, name = Split(strings.TrimSuffix(path, "/"))
		dir, err = d.find(cmp.Or(parent, name))
	}
	switch {
	case err != nil:
	case dir.volume.ReadOnly:
		err = ErrWriteProtected
	case old == nil && (!validName(name) || len(dir.pathOf(name)) > maxPath):
		err = ErrInvalidName
	}
	return dir, name, old, err
}

// firstAssignDir returns the first directory of the assign that a path begins with, if
// the assign has several.
func (s *System) firstAssignDir(path string) (string, bool) {
	name, _, _ := strings.Cut(path, ":")
	if i := s.assign(name); i >= 0 && len(s.assigns[i].Dirs) > 1 && s.assigns[i].Binding == BindNow {
		volume, _, _ := strings.Cut(s.assigns[i].Dirs[0], ":")
		return s.assigns[i].Dirs[0], s.volume(volume) != nil
	}
	return "", false
}
