package workbench

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dos"
	"github.com/lorraine/lorraine/apps/dos/filetype"
	"github.com/lorraine/lorraine/apps/workbench/internal/drawer"
	"github.com/lorraine/lorraine/apps/workbench/internal/object"
)

// maxAtOnce is how many of the selected icons one command opens windows for.
const maxAtOnce = 12

// portNames maps an original program's file name to the name of its port, where the two differ.
var portNames = map[string]string{"musicaldicegame": "dice", "clidice": "dice", "dicecommand": "dice"}

func (wb *workbench) limitIcons(icons []*drawer.Icon) []*drawer.Icon {
	if len(icons) > maxAtOnce {
		wb.showMessage("Only the first %d of %d icons are opened", maxAtOnce, len(icons))
	}
	return icons[:min(len(icons), maxAtOnce)]
}

func (wb *workbench) openAll(icons []*drawer.Icon) {
	for _, icon := range wb.limitIcons(icons) {
		wb.open(icon.Object)
	}
}

// open does what a double-click does.
func (wb *workbench) open(o *object.Object) {
	switch {
	case o.Volume.Err != nil:
		wb.ask("Workbench", fmt.Sprintf("The disk in %s: is not a DOS disk, so it has no files to show.\n\n%v", o.Volume.Device, o.Volume.Err))
	case o.Dir:
		wb.openDrawer(o)
	case o.Program != nil:
		wb.Launch(*o.Program)
	case o.NoFile && o.Icon.DefaultTool != "":
		_, tool := dos.Split(o.Icon.DefaultTool)
		wb.offerPort(tool, o.Name+" is only an icon, which starts "+o.Icon.DefaultTool+".")
	case o.NoFile:
		wb.check(dos.ErrNotFound, "open", o.Name)
	default:
		wb.openFile(o)
	}
}

// openFile opens a file according to its content, whatever its name or its default tool.
func (wb *workbench) openFile(o *object.Object) {
	data, err := wb.DOS.ReadFile(o.Path)
	if !wb.check(err, "read", o.Name) {
		return
	}
	viewer, canView := wb.Program("viewer")
	switch kind := filetype.Of(data); {
	case kind == filetype.Binary:
		wb.offerPort(o.Name, o.Name+" is a program for the Amiga's processor.")
	case kind == filetype.Disk:
		wb.ask("Workbench", o.Name+" is a disk image or an archive. To open it, copy it to Home: and drop it on Lorraine's window from there.")
	case canView:
		wb.Open(viewer, o.Path)
	default:
		wb.showMessage("Cannot open %.30s: this machine has no viewer", o.Name)
	}
}

func (wb *workbench) offerPort(name, text string) {
	text += "\nLorraine runs no Amiga binaries."
	port, ok := wb.portOf(name)
	if !ok {
		wb.ask("Workbench", text)
	} else if wb.ask("Workbench", text+"\n\nIt has its own port of "+port.Title+".", "_Run the port", "_Cancel") {
		wb.Launch(port)
	}
}

// portOf finds the port of an original by the letters of its name, so that
// "P.B.Switch" and "PBSwitch_1.2" are the same.
func (wb *workbench) portOf(file string) (apps.Program, bool) {
	name := strings.Map(func(c rune) rune {
		if unicode.IsLetter(c) {
			return unicode.ToLower(c)
		}
		return -1
	}, file)
	for _, program := range wb.programs {
		if program.Name == name || program.Name == portNames[name] {
			return program, true
		}
	}
	return apps.Program{}, false
}
