// Package ed is a small screen editor, with the keys of AmigaDOS's Ed.
package ed

import (
	"bytes"
	"errors"
	"fmt"
	"image"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dos"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/console"
	"github.com/lorraine/lorraine/intuition/exec"
	romsfree "github.com/lorraine/lorraine/roms-free"
)

const maxSize = 1 << 20 // bytes of a file

// Program returns Ed. With no file named, it edits RAM:Untitled.
func Program() apps.Program {
	return apps.Program{Name: "ed", Title: "Ed", Icon: romsfree.TextIcon, File: "C/Ed", Multiple: true, Main: run}
}

type editor struct {
	*apps.Process
	*text
	path      string
	window    *intuition.Window
	scroller  *intuition.Gadget
	grid      console.Grid
	left      int    // the first column that shows
	status    string // the bottom row
	typing    bool   // the status is a command, after Esc
	quitAsked bool   // the machine is to be switched off
	done      bool
}

func run(p *apps.Process) error {
	args, err := p.ReadArgs("FROM")
	if err != nil {
		return err
	}
	e := &editor{Process: p, path: args.String("FROM")}
	if e.path == "" {
		e.path = "RAM:Untitled"
	}
	if err := e.load(); err != nil {
		return fmt.Errorf("%s: %w", e.path, err)
	}
	if err := e.open(); err != nil {
		return err
	}
	p.CarefulWhile(func() bool { return e.changed && !e.done }, func() { e.quitAsked = true })
	for !e.done {
		e.draw()
		p.Wait(e.window.Port, exec.When(func() bool { return e.quitAsked }))
		if e.quitAsked {
			e.window.Screen().ToFront()
			e.window.ToFront()
			e.window.Activate()
			e.quit()
			e.quitAsked = false
			if e.done {
				p.RequestQuit()
			}
		} else {
			e.handle(e.window.Next())
		}
	}
	return nil
}

func (e *editor) load() error {
	data, err := e.DOS.ReadFile(e.path)
	switch {
	case errors.Is(err, dos.ErrNotFound):
		e.status = "Creating new file"
	case err != nil:
		return err
	case len(data) > maxSize:
		return fmt.Errorf("it is larger than %d KB", maxSize>>10)
	case bytes.IndexByte(data, 0) >= 0:
		return errors.New("file contains binary")
	}
	e.text = newText(data)
	return nil
}

func (e *editor) open() (err error) {
	box := e.Intuition.Workbench().Bounds()
	box.Min.Y = intuition.BorderTop
	e.scroller = &intuition.Gadget{Name: "scroller", Kind: intuition.Scroller{}, InBorder: true}
	e.Intuition.Workbench().ToFront()
	e.window, err = e.OpenWindow(intuition.NewWindow{
		Title: "Ed: " + e.path, Box: box, MinSize: image.Pt(200, 70), Gadgets: []*intuition.Gadget{e.scroller},
		Flags: intuition.CloseGadget | intuition.DragBar | intuition.DepthGadget | intuition.SizeGadget | intuition.Activate,
		IDCMP: intuition.RawKey | intuition.VanillaKey | intuition.MouseButtons | intuition.MouseMove | intuition.MenuPick |
			intuition.CloseWindow | intuition.NewSize | intuition.RefreshWindow,
		Menus: menus(),
	})
	return err
}

// size returns the columns and the rows of text, above the status.
func (e *editor) size() image.Point { return console.Size(e.window.Inner()).Sub(image.Pt(0, 1)) }

// scrollToCursor scrolls to the cursor.
func (e *editor) scrollToCursor() {
	size := e.size()
	e.left = max(min(e.left, e.x), e.x-size.X+1)
	e.scroller.Value = max(min(e.scroller.Value, e.y), e.y-size.Y+1)
}

func (e *editor) draw() {
	size, status := e.size(), []rune(e.status)
	e.scroller.Total, e.scroller.Visible = len(e.lines), size.Y
	e.scroller.ScrollTo(e.scroller.Value)
	status = status[max(len(status)-size.X+1, 0):]
	e.grid.Show(e.window.Canvas().RastPort, func(x, y int) console.Cell {
		cell, at := console.Plain(' '), image.Pt(e.left+x, e.scroller.Value+y)
		switch {
		case y == size.Y && x < len(status):
			cell.Char, cell.Ink = status[x], e.window.Screen().Pens().Highlight
		case y < size.Y && at.Y < len(e.lines) && at.X < len(e.lines[at.Y]):
			cell.Char = e.lines[at.Y][at.X]
		}
		if cell.Char == '\t' {
			cell.Char = ' '
		}
		if e.typing && y == size.Y && x == len(status) || !e.typing && y < size.Y && at == image.Pt(e.x, e.y) {
			return cell.Cursor()
		}
		return cell
	})
}
