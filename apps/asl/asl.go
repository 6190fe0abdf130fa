// Package asl is the file requester that programs share, in the manner of
// asl.library: a list of a drawer, and gadgets in which to type a name.
package asl

import (
	"errors"
	"fmt"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dos"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/exec"
	"github.com/lorraine/lorraine/intuition/input"
)

// A FileRequester asks the user for a file. If it is reused, it opens where the last
// file was chosen. The zero value shows the current directory.
type FileRequester struct {
	Title   string
	Drawer  string
	File    string
	Pattern string // such as "#?.iff": which files are listed; empty for all
	Save    bool   // the file need not exist, and the user is asked before one is replaced
}

// Request makes the program wait for the user's choice, and returns its full
// path, or "" if they cancel. It opens on the screen of the parent window, which
// is blocked meanwhile.
func (r *FileRequester) Request(p *apps.Process, parent *intuition.Window) (path string, err error) {
	d, err := openDialog(p, parent, *r)
	if err != nil {
		return "", fmt.Errorf("the file requester: %w", err)
	}
	defer d.Close()
	defer parent.Request(intuition.NewRequester{}).End() // an empty requester blocks its window

	changed := exec.When(func() bool { return p.DOS.Changes() != d.changes })
	for !d.done && err == nil {
		if m, ok := d.Port.Get(); ok {
			err = d.handle(m)
		} else if changed() {
			d.read()
		} else {
			d.draw()
			p.Wait(d.Port, changed)
		}
	}
	if d.chosen != "" {
		r.Drawer, r.File = dos.Split(d.chosen)
		r.Pattern = d.pattern.Text
	}
	return d.chosen, err
}

func (d *dialog) handle(m intuition.Message) error {
	m = d.Shortcut(m)
	switch {
	case m.Class == intuition.GadgetDown:
		return d.click(m)
	case m.Class == intuition.CloseWindow, m.Gadget == d.cancel, m.Key == input.KeyEsc && !m.Released:
		d.done = true
	case m.Gadget == d.ok, m.Gadget == d.file, m.Char == '\r' && !m.Qualifier.Has(input.Repeat):
		return d.accept()
	case m.Gadget == d.drawer, m.Gadget == d.pattern:
		d.enter(d.drawer.Text)
		d.ActivateGadget(d.file)
	case m.Gadget == d.disks:
		d.showingDisks = !d.showingDisks
		d.read()
	case m.Gadget == d.parent:
		d.goUp()
	}
	return nil
}

// click enters a drawer or chooses a file, which a double-click accepts.
func (d *dialog) click(m intuition.Message) error {
	e, ok := d.list.entryOf(m.Gadget)
	switch {
	case !ok:
	case m.Double:
		// If the first click entered a drawer, the second is on a row that the user never saw.
		if !e.drawer && e.name == d.clicked {
			return d.accept()
		}
	case e.drawer:
		d.enter(e.path)
	default:
		d.file.Text, d.clicked = e.name, e.name
	}
	return nil
}

// goUp shows the drawer that holds this one, or the disks above a root.
func (d *dialog) goUp() {
	if above, _ := dos.Split(d.drawer.Text); above != "" && !d.showingDisks {
		d.enter(above)
		return
	}
	d.showingDisks = true
	d.read()
}

// accept ends the dialog if the File gadget names a usable file. The name may be a
// path; if it names a drawer, the dialog enters that drawer.
func (d *dialog) accept() error {
	if d.file.Text == "" {
		d.Screen().Beep()
		return nil
	}
	path := dos.Join(d.drawer.Text, d.file.Text)
	info, err := d.dos.Stat(path)
	if d.save && errors.Is(err, dos.ErrNotFound) {
		above, name := dos.Split(path)
		info, err = d.dos.Stat(above)
		if err == nil {
			d.chosen, d.done = dos.Join(info.Path, name), true
			return nil
		}
	}
	switch {
	case err != nil:
		_, err = d.SystemRequest(intuition.Question{Title: d.title, Text: fmt.Sprintf("%s\n%v", path, err)})
	case info.Dir:
		d.file.Text = ""
		d.enter(info.Path)
	case d.save:
		var choice int
		choice, err = d.SystemRequest(intuition.Question{
			Title: d.title, Text: info.Path + "\nis there already. Replace it?", Choices: []string{"_Replace", "_Cancel"},
		})
		d.done = choice == 0 && err == nil
	default:
		d.done = true
	}
	if d.done {
		d.chosen = info.Path
	}
	d.ActivateGadget(d.file)
	return err
}
