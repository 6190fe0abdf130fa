package workbench

import (
	"cmp"
	"slices"
	"strings"

	"github.com/lorraine/lorraine/apps/dos"
	"github.com/lorraine/lorraine/apps/workbench/internal/drawer"
	"github.com/lorraine/lorraine/apps/workbench/internal/object"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/icons"
)

const (
	maxDrawers    = 40  // open at once
	iconsPerField = 200 // limits how often the drawers are reread while a program keeps changing files
)

func (wb *workbench) newWindow() intuition.NewWindow {
	return intuition.NewWindow{
		Flags: intuition.Activate, Port: &wb.port, Menus: wb.menus.strip,
		IDCMP: intuition.GadgetDown | intuition.GadgetUp | intuition.IconDrop | intuition.MouseButtons | intuition.MouseMove |
			intuition.MenuPick | intuition.RawKey | intuition.VanillaKey |
			intuition.CloseWindow | intuition.NewSize | intuition.RefreshWindow | intuition.ActiveWindow,
	}
}

// drawerOf returns the open drawer that has a window, or nil.
func (wb *workbench) drawerOf(w *intuition.Window) *drawer.Drawer {
	for _, d := range wb.drawers {
		if d.Window == w {
			return d
		}
	}
	return nil
}

// active returns the drawer whose window is active, or else the desk.
func (wb *workbench) active() *drawer.Drawer {
	for _, d := range wb.drawers {
		if d.Window.Active() {
			return d
		}
	}
	return wb.desk
}

// markUsed moves a drawer to the end of the list, as the most recently used.
func (wb *workbench) markUsed(d *drawer.Drawer) {
	if d != wb.desk {
		wb.drawers = append(slices.DeleteFunc(wb.drawers, func(other *drawer.Drawer) bool { return other == d }), d)
	}
}

// openDisk opens a disk by the name of its device or its volume. If an inserted disk
// holds only one drawer, as most archives do, it opens that drawer too.
func (wb *workbench) openDisk(name string) {
	for _, icon := range wb.desk.Icons {
		if icon.IsDisk() && (strings.EqualFold(name, icon.Path) || strings.EqualFold(name, icon.Volume.Device+":")) {
			wb.update() // so that the desk is fully drawn behind a requester
			wb.open(icon.Object)
			if d := wb.active(); icon.Inserted() && len(d.Icons) == 1 && d.Icons[0].Dir && d.Icons[0].Type() != icons.Trashcan {
				wb.openDrawer(d.Icons[0].Object)
			}
			return
		}
	}
	wb.check(dos.ErrNoDisk, "open", name)
}

// openDrawer opens an object's window, or brings it forward.
func (wb *workbench) openDrawer(o *object.Object) {
	for _, d := range wb.drawers[1:] {
		if d.Of.Key == o.Key {
			d.Window.ToFront()
			d.Window.Activate()
			return
		}
	}
	if len(wb.drawers) > maxDrawers {
		wb.showMessage("Cannot open %.30s: %d windows are open already", o.Name, maxDrawers)
		return
	}
	contents, err := wb.contents(o)
	if !wb.check(err, "open", o.Name) {
		return
	}
	d, first := drawer.New(wb.Process, o, &wb.places), drawer.SystemBox(len(wb.pinned))
	if o.Path == object.System {
		wb.system = cmp.Or(wb.system, d)
		d = wb.system
	} else {
		first = drawer.FirstBox(o, len(contents), wb.drawers)
	}
	if d.View.Box.Empty() {
		d.View.Box = first
	}
	if !wb.check(d.Open(wb.newWindow()), "open", o.Name) {
		return
	}
	wb.drawers = append(wb.drawers, d)
	d.Fill(contents)
}

// close closes a drawer. Closing the desk's own window is asking to quit.
func (wb *workbench) close(d *drawer.Drawer) {
	if d == wb.desk {
		wb.quit()
		return
	}
	d.Close()
	wb.drawers = slices.DeleteFunc(wb.drawers, func(other *drawer.Drawer) bool { return other == d })
}

// readAll reads the desk and every open drawer again, and closes those that have gone.
func (wb *workbench) readAll() {
	wb.volumes = wb.DOS.Volumes()
	wb.desk.Hidden = nil
	count := 0
	for _, d := range slices.Clone(wb.drawers[1:]) {
		of := wb.find(d.Of.Path)
		if of == nil || !of.Dir {
			wb.close(d)
			continue
		}
		contents, err := wb.contents(of)
		wb.check(err, "read", of.Name)
		d.Of, count = of, count+len(contents)
		d.Fill(contents)
		wb.desk.Hidden = append(wb.desk.Hidden, d.Window.Box())
	}
	wb.desk.Fill(wb.onDesk())
	wb.seen.files, wb.nextRead = wb.DOS.Changes(), wb.After(count/iconsPerField)
}

// contents returns what a drawer's window shows.
func (wb *workbench) contents(o *object.Object) ([]*object.Object, error) {
	all, err := wb.list(o.Path)
	return slices.DeleteFunc(all, func(o *object.Object) bool { return wb.leftOut[o.Key] }), err
}

// volume returns the volume that a full path is on.
func (wb *workbench) volume(path string) (dos.Volume, bool) {
	for _, v := range wb.volumes {
		if strings.HasPrefix(object.KeyOf(path), object.KeyOf(v.Path)) {
			return v, true
		}
	}
	return dos.Volume{}, false
}

// find returns the object at a full path, or nil.
func (wb *workbench) find(path string) *object.Object {
	if v, ok := wb.volume(path); ok && v.Err == nil {
		return object.Find(wb.Process, v, path)
	}
	return nil
}

// list returns all that is in a drawer. In the root of SYS: the pinned programs come
// first, wherever their files are, and hide any files of the same names.
func (wb *workbench) list(path string) ([]*object.Object, error) {
	v, ok := wb.volume(path)
	if !ok {
		return nil, dos.ErrNotMounted
	}
	all, err := object.List(wb.Process, v, path)
	if object.KeyOf(path) != object.KeyOf(object.System) {
		return all, err
	}
	var pinned []*object.Object
	for _, program := range wb.pinned {
		o := object.Pin(wb.Process, v, program)
		pinned = append(pinned, o)
		all = slices.DeleteFunc(all, func(other *object.Object) bool { return other.Key == o.Key || other.Path == o.Path })
	}
	return append(pinned, all...), err
}
