package dos

import (
	"slices"
	"strings"
)

const (
	maxAssigns     = 256
	maxAssignDirs  = 32
	maxAssignSteps = 64 // assigns followed for one path
)

// An Assign is a name that stands for directories, which are tried in order.
type Assign struct {
	Name    string // without its colon
	Dirs    []string
	Binding Binding
}

// Binding says when the Dirs of an Assign are looked up.
type Binding uint8

// A binding looks the directories up when the assign is made, on its first use, or on every use.
const (
	BindNow Binding = iota
	BindDeferred
	BindPath
)

// Assigns returns the assigns, by name.
func (d *DOS) Assigns() []Assign {
	assigns := slices.Clone(d.system.assigns)
	for i := range assigns {
		assigns[i].Dirs = slices.Clone(assigns[i].Dirs)
	}
	return assigns
}

// SetAssign makes or replaces an assign. With no Dirs it removes one.
func (d *DOS) SetAssign(a Assign) error {
	s := d.system
	switch {
	case !validName(a.Name):
		return ErrInvalidName
	case s.nameTaken(a.Name):
		return ErrExists
	case len(a.Dirs) > maxAssignDirs || len(s.assigns) >= maxAssigns && s.assign(a.Name) < 0:
		return ErrNoMemory
	}
	old := s.assign(a.Name)
	a.Dirs = slices.Clone(a.Dirs)
	for i, dir := range a.Dirs {
		if a.Binding != BindNow || old >= 0 && s.assigns[old].Binding == BindNow && slices.Contains(s.assigns[old].Dirs, dir) {
			continue
		}
		n, err := d.find(dir)
		if err != nil {
			return err
		}
		a.Dirs[i] = n.fullPath()
	}
	if old >= 0 {
		s.assigns = slices.Delete(s.assigns, old, old+1)
	}
	if len(a.Dirs) > 0 {
		s.assigns = append(s.assigns, a)
		slices.SortFunc(s.assigns, func(a, b Assign) int { return strings.Compare(fold(a.Name), fold(b.Name)) })
	}
	return nil
}

// assign returns the index of an assign, or -1.
func (s *System) assign(name string) int {
	return slices.IndexFunc(s.assigns, func(a Assign) bool { return strings.EqualFold(a.Name, name) })
}

// nameTaken reports whether a name is a volume's or a device's.
func (s *System) nameTaken(name string) bool {
	return s.volume(name) != nil || isDrive(name) || strings.EqualFold(name, "NIL") || strings.EqualFold(name, "CON")
}

func isDrive(name string) bool {
	return len(name) == 3 && strings.EqualFold(name[:2], "DF") && name[2] >= '0' && name[2] < '0'+Drives
}
