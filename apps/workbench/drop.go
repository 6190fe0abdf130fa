package workbench

import (
	"image"

	"github.com/lorraine/lorraine/apps/dos"
	"github.com/lorraine/lorraine/apps/workbench/internal/drawer"
	"github.com/lorraine/lorraine/apps/workbench/internal/object"
	"github.com/lorraine/lorraine/intuition"
)

// drop acts on the end of a drag of the selected icons. held is the icon that was grabbed.
func (wb *workbench) drop(held *drawer.Icon, m intuition.Message) {
	if held == nil || m.Target == nil {
		return
	}
	icons, into := wb.selection(), wb.drawerOf(m.Target)
	if into == nil {
		if !wb.Drop(m.Target.Task(), paths(icons)...) {
			wb.showMessage("That window takes no icons")
		}
		return
	}
	pointer := m.Mouse.Add(m.Window.Box().Min).Sub(m.Target.Box().Min)
	for _, under := range into.Within(image.Rectangle{Min: pointer, Max: pointer.Add(image.Pt(1, 1))}) {
		switch {
		case under.Gadget.Selected:
		case under.Dir && (!under.Volume.ReadOnly || !held.Volume.ReadOnly):
			wb.transferAll(icons, under.Object, nil)
			return
		case under.Program != nil && under.Program.TakesFiles && held.Program == nil && !held.Dir:
			wb.Open(*under.Program, paths(icons)...)
			return
		}
	}
	wb.dropInWindow(icons, into, m.Moved)
}

func paths(icons []*drawer.Icon) (all []string) {
	for _, icon := range icons {
		all = append(all, icon.Path)
	}
	return all
}

func (wb *workbench) dropInWindow(icons []*drawer.Icon, into *drawer.Drawer, moved image.Point) {
	var fromElsewhere []*drawer.Icon
	for _, icon := range icons {
		switch {
		case icon.Drawer == into:
			icon.Move(moved)
		case into == wb.desk || object.KeyOf(icon.Parent()) == into.Of.Key:
			wb.leftOut[icon.Key] = into == wb.desk
			into.Receive(icon, icon.Key, moved)
		default:
			fromElsewhere = append(fromElsewhere, icon)
		}
	}
	if len(fromElsewhere) > 0 {
		wb.transferAll(fromElsewhere, into.Of, func(icon *drawer.Icon, to string) { into.Receive(icon, to, moved) })
	}
	wb.readAll()
}

// transferAll moves icons into a drawer on their own disk or into the Trashcan,
// and copies them to any other. It stops at the first that fails.
func (wb *workbench) transferAll(icons []*drawer.Icon, into *object.Object, arrived func(icon *drawer.Icon, to string)) {
	trash := into.Key == object.KeyOf(object.Trashcan)
	for _, icon := range outermost(icons) {
		move := trash || icon.Volume.Path == into.Volume.Path
		verb, transfer, to := "copy", icon.CopyTo, dos.Join(into.Path, icon.Name)
		if move {
			verb, transfer = "move", icon.MoveTo
		}
		if move && object.KeyOf(icon.Parent()) == into.Key {
			continue
		}
		if !wb.check(transferError(icon.Object, into, move), verb, icon.Name) ||
			!wb.check(object.MakeTrashcan(wb.Process, into.Path), verb, icon.Name) {
			return
		}
		if trash {
			to = icon.FreePath(wb.Process, into.Path)
		}
		if !wb.mayReplace(icon.Object, to, verb) || !wb.check(transfer(wb.Process, to), verb, icon.Name) {
			return
		}
		if move {
			wb.updateLeftOut(icon.Object, "")
		}
		if arrived != nil {
			arrived(icon, to)
		}
	}
}

func transferError(o, into *object.Object, move bool) error {
	switch {
	case into.Volume.ReadOnly || move && o.Volume.ReadOnly:
		return dos.ErrWriteProtected
	case o.Volume.Err != nil:
		return o.Volume.Err
	case move && o.Fixed():
		return dos.ErrInUse
	}
	return nil
}

// mayReplace asks before a file replaces another. A drawer never replaces, nor is replaced.
func (wb *workbench) mayReplace(o *object.Object, path, verb string) bool {
	if !object.Exists(wb.Process, path) {
		return true
	}
	if old, err := wb.DOS.Stat(path); o.Dir || err == nil && old.Dir {
		return wb.check(dos.ErrExists, verb, o.Name)
	}
	return wb.ask("Workbench", path+" is there already.", "_Replace", "_Cancel")
}
