package workbench

import (
	"image"
	"slices"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/workbench/internal/drawer"
	"github.com/lorraine/lorraine/apps/workbench/internal/prefs"
	"github.com/lorraine/lorraine/apps/workbench/internal/reader"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/icons"
)

// A focus is what a menu item works on.
type focus struct {
	window *drawer.Drawer // the active one
	icons  []*drawer.Icon // the selected ones
}

// A command is a menu item with what it does.
type command struct {
	*intuition.Item
	run     func(focus)
	enabled func(focus) bool // nil for always
	checked func(focus) bool // nil for an item with no tick
}

type menus struct {
	strip      []*intuition.Menu
	commands   []command
	sharedKeys map[rune]*intuition.Item
}

func (ms *menus) add(label string, key rune, enabled func(focus) bool, run func(focus)) *intuition.Item {
	ms.commands = append(ms.commands, command{Item: &intuition.Item{Label: label, Command: key}, run: run, enabled: enabled})
	return ms.commands[len(ms.commands)-1].Item
}

func (ms *menus) addTicked(label string, key rune, enabled, checked func(focus) bool, run func(focus)) *intuition.Item {
	item := ms.add(label, key, enabled, run)
	item.CheckIt, ms.commands[len(ms.commands)-1].checked = true, checked
	return item
}

func (wb *workbench) focus() focus { return focus{wb.active(), wb.selection()} }

func (ms *menus) update(wb *workbench) {
	f := wb.focus()
	for _, c := range ms.commands {
		c.Disabled = c.enabled != nil && !c.enabled(f)
		c.Checked = c.checked != nil && c.checked(f)
	}
	// ReadMe, Keys and Prefs share their keys with the items that have them on an
	// Amiga, and lose them while those items are enabled. In the window of SYS:, K
	// stays with Keys.
	for key, item := range ms.sharedKeys {
		item.Command = key
		rival := func(c command) bool { return c.Item != item && c.Command == key && !c.Disabled }
		if slices.ContainsFunc(ms.commands, rival) && (key != 'K' || f.window != wb.system) {
			item.Command = 0
		}
	}
}

func (wb *workbench) pick(m intuition.Message) {
	wb.wantHint = false
	for _, item := range m.Picks {
		wb.message = ""
		c := wb.menus.commands[slices.IndexFunc(wb.menus.commands, func(c command) bool { return c.Item == item })]
		// The pick may have waited while its window closed or its icons went.
		if f := (focus{wb.drawerOf(m.Window), wb.selection()}); f.window != nil && (c.enabled == nil || c.enabled(f)) {
			c.run(f)
			if wb.failure != nil {
				return
			}
			wb.update()
		}
	}
}

func (wb *workbench) makeMenus() {
	ms := &wb.menus
	do := func(label string, key rune, run func()) *intuition.Item {
		return ms.add(label, key, nil, func(focus) { run() })
	}
	launch := func(label string, program apps.Program) *intuition.Item {
		return do(label, 0, func() { wb.Launch(program) })
	}
	readMe, keys, settings := launch("ReadMe...", reader.ReadMe()), launch("Keys...", reader.Keys()), launch("Prefs...", prefs.Program())
	ms.sharedKeys = map[rune]*intuition.Item{'R': readMe, 'K': keys, 'P': settings}
	tools := &intuition.Menu{Title: "Tools"}
	for _, program := range wb.programs {
		tools.Items = append(tools.Items, launch(program.Title, program))
	}
	if len(tools.Items) > 0 {
		tools.Items = append(tools.Items, &intuition.Item{})
	}
	tools.Items = append(tools.Items, do("ResetWB", 0, wb.reset))
	ms.strip = []*intuition.Menu{
		{Title: "Workbench", Items: []*intuition.Item{
			readMe, keys, settings, {},
			ms.addTicked("Backdrop", 'B', nil, func(focus) bool { return !wb.places.Windowed }, func(focus) { wb.toggleBackdrop() }),
			do("Execute Command...", 'E', wb.executeCommand),
			do("Redraw All", 0, wb.redrawAll),
			do("Update All", 0, wb.readAll),
			do("Last Message", 0, func() { wb.message = wb.lastMessage }),
			{},
			do("About...", '?', wb.showAbout),
			ms.add("Quit", 'Q', func(focus) bool { return wb.CanQuit() }, func(focus) { wb.quit() }),
		}},
		wb.windowMenu(), wb.iconsMenu(), tools,
	}
}

func (wb *workbench) redrawAll() {
	for _, d := range wb.drawers {
		d.Refresh()
	}
	wb.paintDesk()
}

func (wb *workbench) windowMenu() *intuition.Menu {
	ms := &wb.menus
	inDrawer := func(f focus) bool { return f.window != wb.desk }
	show := func(label string, choice icons.Show) *intuition.Item {
		return ms.addTicked(label, 0, inDrawer,
			func(f focus) bool { return (f.window.View.Show == icons.ShowIcons) == (choice == icons.ShowIcons) },
			func(f focus) { f.window.View.Show = choice; wb.readAll() })
	}
	viewBy := func(label string, choice icons.ViewBy) *intuition.Item {
		return ms.addTicked(label, 0, inDrawer,
			func(f focus) bool { return max(f.window.View.ViewBy, icons.ByIcon) == choice },
			func(f focus) { f.window.View.ViewBy, f.window.View.Scroll = choice, image.Point{}; f.window.Refresh() })
	}
	return &intuition.Menu{Title: "Window", Items: []*intuition.Item{
		ms.add("New Drawer", 'N', func(f focus) bool { return inDrawer(f) && !f.window.Of.Volume.ReadOnly },
			func(f focus) { wb.newDrawer(f.window) }),
		ms.add("Open Parent", 0, func(f focus) bool { return inDrawer(f) && !f.window.Of.IsDisk() }, func(f focus) {
			if parent := wb.find(f.window.Of.Parent()); parent != nil {
				wb.openDrawer(parent)
			}
		}),
		ms.add("Close", 'K', inDrawer, func(f focus) { wb.close(f.window) }),
		ms.add("Update", 0, nil, func(focus) { wb.readAll() }),
		ms.add("Select Contents", 'A', nil, func(f focus) { wb.selectOnly(f.window.Icons...) }),
		ms.add("Clean Up", 0, nil, func(f focus) { f.window.CleanUp() }),
		{Label: "Snapshot", Items: []*intuition.Item{
			ms.add("Window", 0, inDrawer, func(f focus) { wb.snapshotWindow(f.window, nil) }),
			ms.add("All", 0, nil, func(f focus) { wb.snapshotWindow(f.window, f.window.Icons) }),
		}},
		{Label: "Show", Items: []*intuition.Item{show("Only Icons", icons.ShowIcons), show("All Files", icons.ShowAll)}},
		{Label: "View By", Items: []*intuition.Item{
			viewBy("Icon", icons.ByIcon), viewBy("Name", icons.ByName), viewBy("Date", icons.ByDate), viewBy("Size", icons.BySize),
		}},
	}}
}

// every returns a condition that holds if there are selected icons, and all pass a test.
func every(test func(*drawer.Icon) bool) func(focus) bool {
	return func(f focus) bool {
		return len(f.icons) > 0 && !slices.ContainsFunc(f.icons, func(icon *drawer.Icon) bool { return !test(icon) })
	}
}

func (wb *workbench) iconsMenu() *intuition.Menu {
	ms := &wb.menus
	some := func(f focus) bool { return len(f.icons) > 0 }
	changeable := every(func(i *drawer.Icon) bool { return !i.Fixed() })
	erasable := every(func(i *drawer.Icon) bool { return i.IsDisk() && !i.Volume.ReadOnly })
	ejectable := every(func(i *drawer.Icon) bool { return i.IsDisk() && i.Inserted() && wb.CanQuit() }) // a kiosk keeps its disks
	one := func(enabled func(focus) bool) func(focus) bool {
		return func(f focus) bool { return len(f.icons) == 1 && enabled(f) }
	}
	return &intuition.Menu{Title: "Icons", Items: []*intuition.Item{
		ms.add("Open", 'O', some, func(f focus) { wb.openAll(f.icons) }),
		ms.add("Copy", 'C', changeable, func(f focus) { wb.duplicate(f.icons) }),
		ms.add("Rename...", 'R', one(changeable), func(f focus) { wb.rename(f.icons[0]) }),
		ms.add("Information...", 'I', some, func(f focus) { wb.showInformation(f.icons) }),
		ms.add("Snapshot", 'S', some, func(f focus) { wb.snapshot(wb.placesOf(f.icons)...) }),
		ms.add("UnSnapshot", 'U', some, func(f focus) { wb.unsnapshot(f.icons) }),
		ms.add("Leave Out", 'L', every(func(i *drawer.Icon) bool { return !i.IsDisk() }), func(f focus) { wb.setLeftOut(f.icons, true) }),
		ms.add("Put Away", 'P', every(func(i *drawer.Icon) bool { return wb.leftOut[i.Key] }), func(f focus) { wb.setLeftOut(f.icons, false) }),
		ms.add("Clean Up", '.', nil, func(focus) { wb.desk.CleanUp(); wb.drawers[len(wb.drawers)-1].CleanUp() }),
		{},
		ms.add("Delete...", 0, changeable, func(f focus) { wb.delete(f.icons) }),
		ms.add("Format Disk...", 0, one(erasable), func(f focus) { wb.format(f.icons[0]) }),
		ms.add("Eject Disk", 0, ejectable, func(f focus) { wb.eject(f.icons) }),
		ms.add("Empty Trash", 0, nil, func(focus) { wb.emptyTrash() }),
	}}
}
