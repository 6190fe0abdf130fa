package workbench

import (
	"fmt"
	"strings"

	"github.com/lorraine/lorraine/apps/dos"
	"github.com/lorraine/lorraine/apps/workbench/internal/dialog"
	"github.com/lorraine/lorraine/apps/workbench/internal/drawer"
	"github.com/lorraine/lorraine/apps/workbench/internal/object"
)

const maxName = 30

func (wb *workbench) executeCommand() {
	wb.Launch(dialog.Prompt{
		Title: "Execute a File", Question: "Enter a command and its arguments.", Label: "Command:", Text: wb.lastCommand,
		Accept: func(line string) error {
			wb.lastCommand = line
			return wb.Execute(line)
		},
	}.Program())
}

// askName asks for a name that is free in dir, and passes its path to use. own is the
// key of the object being renamed, whose name counts as free.
func (wb *workbench) askName(q dialog.Prompt, dir, own string, use func(path string) error) {
	q.Label, q.MaxChars = "New Name:", maxName
	q.Accept = func(name string) error {
		name = strings.TrimSpace(name)
		path := dos.Join(dir, name)
		switch {
		case name == "" || strings.ContainsAny(name, ":/"):
			return fmt.Errorf("%w: it needs a letter, and no : or /", dos.ErrInvalidName)
		case object.KeyOf(path) != own && object.Exists(wb.Process, path):
			return dos.ErrExists
		}
		return use(path)
	}
	wb.Launch(q.Program())
}

func (wb *workbench) newDrawer(in *drawer.Drawer) {
	dir, name := in.Of.Path, "Unnamed1"
	for n := 2; object.Exists(wb.Process, dos.Join(dir, name)); n++ {
		name = fmt.Sprint("Unnamed", n)
	}
	wb.askName(dialog.Prompt{Title: "New Drawer", Question: "Enter a name for the new drawer.", Text: name}, dir, "",
		func(path string) error {
			if err := object.MakeTrashcan(wb.Process, dir); err != nil {
				return err
			}
			return wb.DOS.MakeDir(path)
		})
}

func (wb *workbench) rename(icon *drawer.Icon) {
	q := dialog.Prompt{Title: "Rename", Question: "Enter a new name for '" + icon.Name + "'.", Text: icon.Name}
	wb.askName(q, icon.Parent(), icon.Key, func(path string) error {
		if err := icon.MoveTo(wb.Process, path); err != nil {
			return err
		}
		wb.updateLeftOut(icon.Object, path)
		icon.Drawer.Expect(path, icon.Place)
		return nil
	})
}

func (wb *workbench) showInformation(icons []*drawer.Icon) {
	for _, icon := range wb.limitIcons(icons) {
		if icon.Volume.Err != nil {
			wb.open(icon.Object)
		} else {
			wb.Launch(dialog.Information(icon.Object))
		}
	}
}

func (wb *workbench) duplicate(icons []*drawer.Icon) {
	for _, icon := range icons {
		if !wb.check(icon.Duplicate(wb.Process), "copy", icon.Name) {
			return
		}
	}
}

func (wb *workbench) delete(icons []*drawer.Icon) {
	what := icons[0].Name
	if len(icons) > 1 {
		what = fmt.Sprint(len(icons), " icons")
	}
	if !wb.ask("Delete", "Delete "+what+"?\nA drawer goes with all that is in it, and nothing\ncan be got back.", "_Delete", "_Cancel") {
		return
	}
	for _, icon := range outermost(icons) {
		if !wb.check(icon.Delete(wb.Process), "delete", icon.Name) {
			return
		}
		wb.updateLeftOut(icon.Object, "")
	}
}

// outermost leaves out the icons that are inside a drawer that is among them.
func outermost(icons []*drawer.Icon) (outer []*drawer.Icon) {
	keys := map[string]bool{}
	for _, icon := range icons {
		keys[icon.Key] = true
	}
	for _, icon := range icons {
		dir := object.KeyOf(icon.Parent())
		for dir != "" && !keys[dir] {
			dir, _ = dos.Split(dir)
		}
		if dir == "" {
			outer = append(outer, icon)
		}
	}
	return outer
}

func (wb *workbench) format(disk *drawer.Icon) {
	if wb.ask("Format", "Format "+disk.Name+"?\nEvery file on it will be lost.", "_Format", "_Cancel") {
		wb.check(disk.Empty(wb.Process), "format", disk.Name)
	}
}

func (wb *workbench) eject(disks []*drawer.Icon) {
	for _, disk := range disks {
		wb.check(wb.DOS.Eject(disk.Volume.Device), "eject", disk.Name)
	}
}

func (wb *workbench) emptyTrash() {
	if trash := wb.find(object.Trashcan); trash != nil {
		wb.check(trash.Empty(wb.Process), "empty", trash.Name)
	}
}

func (wb *workbench) snapshot(snapshots ...object.Snapshot) {
	if err := wb.places.Save(wb.Process, snapshots...); err != nil {
		wb.showMessage("Cannot snapshot: %v", err)
	}
}

// placesOf returns snapshots of where icons are, and of the windows of those that are open.
func (wb *workbench) placesOf(icons []*drawer.Icon) (all []object.Snapshot) {
	for _, icon := range icons {
		s := object.Snapshot{Object: icon.Object, Place: &icon.Place}
		for _, d := range wb.drawers[1:] {
			if d.Of.Key == icon.Key {
				s.Window = new(d.Snapshot())
			}
		}
		all = append(all, s)
	}
	return all
}

func (wb *workbench) snapshotWindow(d *drawer.Drawer, icons []*drawer.Icon) {
	all := wb.placesOf(icons)
	if d != wb.desk {
		all = append(all, object.Snapshot{Object: d.Of, Window: new(d.Snapshot())})
	}
	wb.snapshot(all...)
}

func (wb *workbench) unsnapshot(icons []*drawer.Icon) {
	var all []object.Snapshot
	for _, icon := range icons {
		all = append(all, object.Snapshot{Object: icon.Object, Forget: true})
	}
	wb.snapshot(all...)
}
