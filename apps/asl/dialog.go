package asl

import (
	"cmp"
	"image"
	"slices"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dos"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
)

// The window fits a lores NTSC screen.
const (
	width, height = 320, 184
	left, right   = intuition.BorderLeft + 4, width - intuition.BorderRight - 4
	listTop       = intuition.BorderTop + 2
	gadgetHeight  = 14
	fieldLeft     = left + 8*gfx.CellSize
	fieldsTop     = listTop + listHeight + 2
	buttonWidth   = 70
	buttonsTop    = height - intuition.BorderBottom - 2 - gadgetHeight
)

// A dialog is a file requester while it is open.
type dialog struct {
	*intuition.Window
	dos   *dos.DOS
	title string
	save  bool

	list                      list
	pattern, drawer, file     *intuition.Gadget
	ok, disks, parent, cancel *intuition.Gadget

	showingDisks bool
	changes      int    // dos.Changes() when the list was read
	clicked      string // the file of the list that was clicked last
	chosen       string
	done         bool
}

func openDialog(p *apps.Process, parent *intuition.Window, r FileRequester) (d *dialog, err error) {
	field := func(row int, name, label, text string) *intuition.Gadget {
		return &intuition.Gadget{
			Name: name, Label: label, Text: text, Kind: intuition.String{},
			Box: gfx.Box(fieldLeft, fieldsTop+row*(gadgetHeight+1), right-fieldLeft, gadgetHeight),
		}
	}
	button := func(column int, name, label string) *intuition.Gadget {
		x := left + column*(right-left-buttonWidth)/3
		return &intuition.Gadget{Name: name, Label: label, Box: gfx.Box(x, buttonsTop, buttonWidth, gadgetHeight)}
	}
	d = &dialog{
		dos: p.DOS, title: cmp.Or(r.Title, "Select File"), save: r.Save, list: newList(),
		pattern: field(0, "pattern", "Patter_n", cmp.Or(r.Pattern, "#?")),
		drawer:  field(1, "drawer", "D_rawer", r.Drawer), file: field(2, "file", "_File", r.File),
		ok: button(0, "ok", "_OK"), disks: button(1, "disks", "_Disks"),
		parent: button(2, "parent", "_Parent"), cancel: button(3, "cancel", "_Cancel"),
	}
	d.Window, err = p.OpenWindow(intuition.NewWindow{
		Screen: parent.Screen(), Title: d.title,
		Box:   gfx.Centre(image.Pt(width, height), parent.Screen().Bounds()).Add(image.Pt(0, intuition.BorderTop/2)),
		Flags: intuition.CloseGadget | intuition.DragBar | intuition.DepthGadget | intuition.Activate,
		IDCMP: intuition.GadgetDown | intuition.GadgetUp | intuition.MouseMove | intuition.VanillaKey |
			intuition.CloseWindow | intuition.RefreshWindow,
		Gadgets: slices.Concat(
			[]*intuition.Gadget{d.pattern, d.drawer, d.file, d.ok, d.disks, d.parent, d.cancel, d.list.scroller}, d.list.rows),
	})
	if err != nil {
		return nil, err
	}
	d.enter(r.Drawer)
	d.ActivateGadget(d.file)
	return d, nil
}

// enter lists a drawer from its top, and shows its full path.
func (d *dialog) enter(path string) {
	if info, err := d.dos.Stat(path); err == nil {
		path = info.Path
	}
	d.drawer.Text, d.showingDisks, d.clicked, d.list.scroller.Value = path, false, "", 0
	d.read()
}

func (d *dialog) read() {
	d.changes = d.dos.Changes()
	if d.showingDisks {
		d.list.set(diskEntries(d.dos), nil)
	} else {
		d.list.set(drawerEntries(d.dos, d.drawer.Text, d.pattern.Text))
	}
}

func (d *dialog) draw() { d.list.draw(d.Window, d.file.Text) }
