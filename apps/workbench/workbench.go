// Package workbench is the desktop: disks, drawers and their icons, a Trashcan,
// and in the window of SYS: an icon for each program that it is handed, a ReadMe
// and the Prefs window.
package workbench

import (
	"fmt"
	"slices"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dos"
	"github.com/lorraine/lorraine/apps/workbench/internal/drawer"
	"github.com/lorraine/lorraine/apps/workbench/internal/object"
	"github.com/lorraine/lorraine/apps/workbench/internal/prefs"
	"github.com/lorraine/lorraine/apps/workbench/internal/reader"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/exec"
	"github.com/lorraine/lorraine/intuition/look"
	romsfree "github.com/lorraine/lorraine/roms-free"
)

const bootDisk = "SYS:"

// Program returns a Workbench with an icon for each of the programs.
func Program(programs ...apps.Program) apps.Program { return Show(bootDisk, programs...) }

// Show is Program, but begins with the window of another disk, such as "DF0:".
func Show(disk string, programs ...apps.Program) apps.Program {
	return apps.Program{Name: "workbench", Title: "Workbench", Icon: romsfree.DiskIcon, Main: func(p *apps.Process) error {
		wb := &workbench{Process: p, programs: programs, pinned: slices.Concat(programs, []apps.Program{prefs.Program(), reader.ReadMe()})}
		return wb.run(disk)
	}}
}

// Files returns the names of the files that the Workbench saves, beside the preferences.
func Files() []string { return []string{object.PlacesFile().Name} }

type workbench struct {
	*apps.Process
	programs []apps.Program
	pinned   []apps.Program // the first icons of SYS:
	port     exec.Port[intuition.Message]

	failure error // fatal: the desk could not be opened

	volumes []dos.Volume
	places  object.Places
	leftOut map[string]bool // by key; those in places, and icons that were only dragged to or from the desk
	desk    *drawer.Drawer
	system  *drawer.Drawer   // which keeps its arrangement while it is closed
	drawers []*drawer.Drawer // the open ones: the desk, then the rest with the most recently used last
	menus   menus

	message, lastMessage string // in the screen's title
	lastCommand          string
	wantHint             bool // until the menus are first used
	asking               bool
	seen                 polledState
	nextRead             exec.Timer
}

// polledState is what can change the desk without a message arriving.
type polledState struct {
	files  int
	memory apps.Memory
	prefs  apps.Prefs
	hint   bool // shows on the desk
}

func (wb *workbench) poll() polledState {
	bare := len(wb.drawers) <= 2 && wb.active().Window.Active() // so that no window cuts the hint in half
	return polledState{wb.DOS.Changes(), wb.Memory(), wb.Prefs(), wb.wantHint && bare}
}

func (wb *workbench) run(disk string) error {
	wb.Install(wb.pinned...)
	wb.wantHint = disk == bootDisk
	wb.makeMenus()
	if err := wb.start(); err != nil {
		return err
	}
	wb.BusyWhile(func() bool { return !wb.asking && wb.DOS.Changes() != wb.seen.files })
	wb.openDisk(disk)
	changed := exec.When(func() bool { return wb.nextRead.Ready() && wb.poll() != wb.seen })
	for wb.failure == nil {
		wb.update()
		if !wb.port.Ready() {
			wb.Wait(&wb.port, changed)
		}
		if m, ok := wb.port.Get(); ok {
			wb.handle(m)
		}
	}
	return wb.failure
}

// update brings all that shows up to date.
func (wb *workbench) update() {
	if wb.DOS.Changes() != wb.seen.files {
		wb.readAll()
	}
	wb.chooseColors()
	before := wb.seen
	wb.seen = wb.poll()
	if wb.seen.prefs != before.prefs || wb.seen.hint != before.hint {
		wb.paintDesk()
	}
	title := wb.screenTitle()
	for _, d := range wb.drawers {
		d.Window.SetScreenTitle(title)
	}
	wb.menus.update(wb)
}

func (wb *workbench) screenTitle() string {
	chip, fast := wb.seen.memory.Chip.Free(), wb.seen.memory.Fast.Free()
	switch {
	case wb.message != "":
		return wb.message
	case wb.Intuition.Look() == look.V13():
		return fmt.Sprintf("Lorraine Workbench.%20d free memory", chip+fast)
	}
	return fmt.Sprintf("Lorraine Workbench.  %d graphics mem  %d other mem", chip, fast)
}

// showMessage puts a message in the screen's title until the next click, as the Amiga does.
func (wb *workbench) showMessage(format string, args ...any) {
	wb.message = fmt.Sprintf(format, args...)
	wb.lastMessage = wb.message
	wb.Intuition.Workbench().Beep()
}

// check shows an error, if there is one, and reports whether err is nil.
func (wb *workbench) check(err error, doing, name string) bool {
	if err != nil {
		wb.showMessage("Cannot %s %.30s: %v", doing, name, err)
	}
	return err == nil
}

func (wb *workbench) handle(m intuition.Message) {
	d := wb.drawerOf(m.Window)
	if d == nil {
		return
	}
	switch m.Class {
	case intuition.GadgetDown, intuition.GadgetUp:
		wb.click(d, m)
	case intuition.MouseButtons:
		wb.clickBackground(d, m)
	case intuition.IconDrop:
		wb.drop(d.IconOf(m.Gadget), m)
	case intuition.MouseMove:
		d.Scroll()
	case intuition.RawKey, intuition.VanillaKey:
		wb.key(d, m)
	case intuition.MenuPick:
		wb.pick(m)
	case intuition.ActiveWindow:
		wb.markUsed(d)
	case intuition.CloseWindow:
		wb.close(d)
	case intuition.NewSize, intuition.RefreshWindow:
		d.Refresh()
		wb.paintDesk()
	}
}

// ask puts a question, and reports whether the first choice was made.
func (wb *workbench) ask(title, text string, choices ...string) bool {
	wb.asking = true
	defer func() { wb.asking = false }()
	choice, err := wb.active().Window.SystemRequest(intuition.Question{Title: title, Text: text, Choices: choices})
	return wb.check(err, "open", title) && choice == 0
}

func (wb *workbench) showAbout() {
	wb.ask("About", `Lorraine: a small Amiga that needs no ROM
Release `+apps.Release()+`

New ports, made from the manuals, of

P.B.Switch          Les E. Lamb
Musical Dice Game   Marzio De Biasi
PopTris             Gerald F. Garcia, Jr.`)
}

func (wb *workbench) quit() {
	if !wb.CanQuit() {
		return
	}
	running := ""
	for _, program := range wb.programs {
		if wb.Running(program) {
			running += "\n  " + program.Title
		}
	}
	if running == "" || wb.ask("Quit Workbench", "These are still running, and will end too:\n"+running, "_Quit", "_Cancel") {
		wb.RequestQuit()
	}
}
