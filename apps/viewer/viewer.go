// Package viewer shows the Amiga's files by their content: ILBM pictures, 8SVX
// samples, icons, text and AmigaGuide.
package viewer

import (
	_ "embed"
	"errors"
	"fmt"
	"slices"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dos"
	"github.com/lorraine/lorraine/apps/dos/filetype"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/exec"
	"github.com/lorraine/lorraine/intuition/gfx"
	romsfree "github.com/lorraine/lorraine/roms-free"
)

//go:embed viewer.guide
var manual string

// Program returns the viewer, which shows the files that it is opened with, each
// in a process of its own. With none it shows its own guide.
func Program() apps.Program {
	return apps.Program{
		Name: "viewer", Title: "MultiView", File: "Utilities/MultiView", Icon: romsfree.PictureIcon, Guide: manual,
		Multiple: true, TakesFiles: true, Main: showFiles,
	}
}

// Show returns the viewer for a file that is on no volume. If the file cannot be
// shown, the program ends with an error before the first field.
func Show(name string, data []byte) apps.Program {
	program := Program()
	program.Main = func(p *apps.Process) error { return show(p, file{name: name, data: data}) }
	return program
}

type file struct {
	name string
	path string // in DOS; empty if it is on no volume
	data []byte
}

func readFile(p *apps.Process, path string) (file, error) {
	info, err := p.DOS.Stat(path)
	if err != nil {
		return file{}, fmt.Errorf("%s: %w", path, err)
	}
	data, err := p.DOS.ReadFile(path)
	if err != nil {
		return file{}, fmt.Errorf("%s: %w", info.Name, err)
	}
	return file{info.Name, info.Path, data}, nil
}

func showFiles(p *apps.Process) error {
	args, err := p.ReadArgs("FILES/M")
	if err != nil {
		return err
	}
	for _, path := range args.List("FILES") {
		if info, err := p.DOS.Stat(path); err == nil {
			path = info.Path // in full, since another viewer has another current directory
		}
		p.Files.Put(path)
	}
	f := file{name: "MultiView.guide", data: []byte(manual)}
	if path, given := p.Files.Get(); given {
		f, err = readFile(p, path)
	}
	if err == nil {
		err = show(p, f)
	}
	if err == nil || p.FromShell {
		return err
	}
	passOnFiles(p)
	return showError(p, err)
}

// passOnFiles starts a viewer for each file that waits.
func passOnFiles(p *apps.Process) {
	for path, given := p.Files.Get(); given; path, given = p.Files.Get() {
		p.Open(Program(), path)
	}
}

// showError shows an error in a requester.
func showError(p *apps.Process, problem error) error {
	w, err := p.OpenWindow(intuition.NewWindow{Box: gfx.Box(0, intuition.BorderTop, 1, 1), Flags: intuition.Borderless})
	if err == nil {
		_, err = w.SystemRequest(intuition.Question{Title: "MultiView", Text: problem.Error()})
	}
	return err
}

// A view is the window for one kind of file.
type view interface {
	window() *intuition.Window
	// handle takes a message, and reports whether it asks to close the view.
	handle(intuition.Message) (done bool)
	// animating reports whether the view wants a tick each field.
	animating() bool
	tick()
	describe(*state)
}

// state is the viewer's entry in a dump.
type state struct {
	File string `json:"file"`
	Kind string `json:"kind"`

	Node    string `json:"node,omitempty"`
	Width   int    `json:"width,omitempty"` // in pixels, characters or samples
	Height  int    `json:"height,omitempty"`
	Left    int    `json:"left"` // the first of them that shows
	Top     int    `json:"top"`
	Planes  int    `json:"planes,omitempty"`
	Cycling bool   `json:"cycling"`
	Playing bool   `json:"playing"`
}

func open(p *apps.Process, f file, kind filetype.Kind) (view, error) {
	switch kind {
	case filetype.Picture:
		return openPicture(p, f)
	case filetype.Sample:
		return openSample(p, f)
	case filetype.Icon:
		return openIcon(p, f)
	case filetype.Text, filetype.Guide:
		return openDocument(p, f)
	case filetype.Binary:
		return nil, errors.New("it is an Amiga program, and Lorraine runs no Amiga binaries")
	case filetype.Disk:
		return nil, errors.New("it is a disk or an archive, which needs a drive")
	}
	return nil, errors.New("it is not an ILBM picture, an 8SVX sample, an icon or a text")
}

func show(p *apps.Process, f file) error {
	kind := filetype.Of(f.data)
	v, err := open(p, f, kind)
	if err != nil {
		return fmt.Errorf("%s: %w", f.name, err)
	}
	p.SetTitle(f.name)
	apps.Report(p, "viewer", func() state {
		s := state{File: f.name, Kind: kind.String()}
		v.describe(&s)
		return s
	})
	w := v.window()
	for {
		passOnFiles(p)
		var nextField exec.Timer
		if v.animating() {
			nextField = p.After(1)
		}
		p.Wait(w.Port, &p.Files, p.Break, nextField)
		for m, sent := w.Port.Get(); sent; m, sent = w.Port.Get() {
			if quits(m) || v.handle(m) {
				return nil
			}
		}
		if p.Break.Ready() {
			return dos.ErrBreak
		}
		if nextField.Ready() {
			v.tick()
		}
	}
}

const (
	// messages are those that every view takes.
	messages = intuition.CloseWindow | intuition.MenuPick | intuition.GadgetUp | intuition.MouseMove |
		intuition.RawKey | intuition.VanillaKey | intuition.NewSize | intuition.RefreshWindow
	framed    = intuition.CloseGadget | intuition.DragBar | intuition.DepthGadget | intuition.Activate
	quitLabel = "Quit"
)

// projectMenu returns a menu strip of some items and Quit.
func projectMenu(items ...*intuition.Item) []*intuition.Menu {
	return []*intuition.Menu{{Title: "Project", Items: append(items, &intuition.Item{Label: quitLabel, Command: 'Q'})}}
}

func quits(m intuition.Message) bool {
	const esc = 0x1B
	return m.Class == intuition.CloseWindow || m.Shortcut() == esc || m.Shortcut() == 'q' ||
		slices.ContainsFunc(m.Picks, func(item *intuition.Item) bool { return item.Label == quitLabel })
}
