// Package workbench is the desktop: a disk whose window has an icon for each
// program that it is handed, a ReadMe, and the Prefs window.
package workbench

import (
	"slices"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	romsfree "github.com/lorraine/lorraine/roms-free"
)

const (
	screenTitle = "Lorraine Workbench.  Hold the right mouse button for the menus."

	about = `Lorraine: a small Amiga that needs no ROM

New ports, made from the manuals, of

P.B.Switch          Les E. Lamb
Musical Dice Game   Marzio De Biasi
PopTris             Gerald F. Garcia, Jr.`
)

// Program returns a Workbench with an icon for each of the programs.
func Program(programs ...apps.Program) apps.Program {
	return apps.Program{Name: "workbench", Title: "Workbench", Icon: romsfree.DiskIcon, Main: func(p *apps.Process) error {
		wb := &workbench{Process: p, programs: programs}
		return wb.run()
	}}
}

type workbench struct {
	*apps.Process
	programs []apps.Program

	backdrop *intuition.Window
	disk     *intuition.Gadget
	drawer   drawer
	menus    []*intuition.Menu
	openItem *intuition.Item
	actions  map[*intuition.Item]func() error
	quitting bool
}

const wanted = intuition.GadgetDown | intuition.MouseButtons | intuition.MenuPick | intuition.CloseWindow |
	intuition.RawKey | intuition.VanillaKey | intuition.NewSize

func (wb *workbench) run() (err error) {
	wb.drawer = newDrawer(slices.Concat(wb.programs, []apps.Program{prefsProgram, readMeProgram}))
	wb.disk = newIcon("disk", diskName, romsfree.DiskIcon())
	wb.makeMenus()
	if wb.backdrop, err = wb.OpenWindow(intuition.NewWindow{
		ScreenTitle: screenTitle, Box: wb.Intuition.Workbench().Bounds(),
		Flags: intuition.Backdrop | intuition.Borderless,
		IDCMP: wanted, Gadgets: []*intuition.Gadget{wb.disk}, Menus: wb.menus,
	}); err != nil {
		return err
	}
	wb.cleanUp()
	for err = wb.openDrawer(); err == nil && !wb.quitting; {
		wb.openItem.Disabled = len(wb.selection()) == 0
		err = wb.obey(wb.backdrop.Next())
	}
	return err
}

func (wb *workbench) makeMenus() {
	wb.actions = map[*intuition.Item]func() error{}
	item := func(label string, command rune, action func() error) *intuition.Item {
		it := &intuition.Item{Label: label, Command: command}
		wb.actions[it] = action
		return it
	}
	launcher := func(label string, command rune, program apps.Program) *intuition.Item {
		return item(label, command, func() error { wb.Launch(program); return nil })
	}
	wb.openItem = item("Open", 'O', wb.openSelection)
	tools := &intuition.Menu{Title: "Tools", Disabled: len(wb.programs) == 0}
	for _, program := range wb.programs {
		tools.Items = append(tools.Items, launcher(program.Title, 0, program))
	}
	wb.menus = []*intuition.Menu{
		{Title: "Workbench", Items: []*intuition.Item{
			launcher("ReadMe...", 'R', readMeProgram),
			launcher("Keys...", 'K', keysProgram),
			launcher("Prefs...", 'P', prefsProgram),
			{},
			item("About...", '?', wb.showAbout),
			item("Quit", 'Q', wb.quit),
		}},
		{Title: "Icons", Items: []*intuition.Item{
			wb.openItem,
			item("Clean Up", '.', func() error { wb.cleanUp(); return nil }),
		}},
		tools,
	}
}

func (wb *workbench) obey(m intuition.Message) error {
	switch m.Class {
	case intuition.GadgetDown:
		return wb.click(m)
	case intuition.MouseButtons:
		if !m.Released {
			wb.selectOnly(nil)
		}
	case intuition.RawKey, intuition.VanillaKey:
		return wb.key(m)
	case intuition.MenuPick:
		for _, item := range m.Picks {
			if err := wb.actions[item](); err != nil {
				return err
			}
		}
	case intuition.CloseWindow:
		wb.drawer.close()
	case intuition.NewSize:
		wb.drawer.arrange()
	}
	return nil
}

// cleanUp puts the disk at the top right, and its icons in rows.
func (wb *workbench) cleanUp() {
	size := wb.disk.Box.Size()
	wb.disk.Box = gfx.Box(wb.backdrop.Box().Dx()-size.X-24, 18, size.X, size.Y)
	wb.drawer.arrange()
}

func (wb *workbench) openDrawer() error {
	return wb.drawer.open(wb.Process, intuition.NewWindow{
		ScreenTitle: screenTitle, IDCMP: wanted, Port: wb.backdrop.Port, Menus: wb.menus,
	})
}

// ask blocks whichever of the Workbench's windows the user is at.
func (wb *workbench) ask(q intuition.Question) (int, error) {
	if w := wb.drawer.window; w != nil && w.Active() {
		return w.SystemRequest(q)
	}
	return wb.backdrop.SystemRequest(q)
}

func (wb *workbench) showAbout() error {
	_, err := wb.ask(intuition.Question{Title: "About", Text: about})
	return err
}

func (wb *workbench) quit() error {
	running := ""
	for _, program := range wb.programs {
		if wb.Running(program) {
			running += "\n  " + program.Title
		}
	}
	if running == "" {
		wb.quitting = true
		return nil
	}
	choice, err := wb.ask(intuition.Question{
		Title: "Quit Workbench", Text: "These are still running, and will end too:\n" + running,
		Choices: []string{"_Quit", "_Cancel"},
	})
	wb.quitting = choice == 0
	return err
}
