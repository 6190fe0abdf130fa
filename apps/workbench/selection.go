package workbench

import (
	"image"
	"slices"

	"github.com/lorraine/lorraine/apps/workbench/internal/drawer"
	"github.com/lorraine/lorraine/apps/workbench/internal/object"
	"github.com/lorraine/lorraine/apps/workbench/internal/reader"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/input"
)

var arrows = map[input.Key]image.Point{
	input.KeyLeftArrow: {X: -1}, input.KeyRightArrow: {X: 1}, input.KeyUpArrow: {Y: -1}, input.KeyDownArrow: {Y: 1},
}

func (wb *workbench) selection() (icons []*drawer.Icon) {
	for _, d := range wb.drawers {
		for _, icon := range d.Icons {
			if icon.Gadget.Selected {
				icons = append(icons, icon)
			}
		}
	}
	return icons
}

func (wb *workbench) selectOnly(icons ...*drawer.Icon) {
	for _, icon := range wb.selection() {
		icon.Gadget.Selected = false
	}
	addToSelection(icons...)
}

func addToSelection(icons ...*drawer.Icon) {
	for _, icon := range icons {
		icon.Gadget.Selected = true
	}
}

func (wb *workbench) click(d *drawer.Drawer, m intuition.Message) {
	icon, press := d.IconOf(m.Gadget), m.Class == intuition.GadgetDown
	if press {
		wb.message = ""
	}
	switch {
	case icon == nil:
		return
	case m.Qualifier.Has(input.Shift):
		addToSelection(icon)
	case press && icon.Gadget.Selected && !m.Double: // the whole selection may be dragged, so wait for the release
	default:
		wb.selectOnly(icon)
	}
	if m.Double {
		wb.openAll(wb.selection())
	}
}

// clickBackground acts on a click that hit no icon, and on the box that it may drag out.
func (wb *workbench) clickBackground(d *drawer.Drawer, m intuition.Message) {
	if m.Released {
		addToSelection(d.Within(m.Box)...)
		return
	}
	wb.message = ""
	if !m.Qualifier.Has(input.Shift) {
		wb.selectOnly()
	}
}

func (wb *workbench) key(d *drawer.Drawer, m intuition.Message) {
	direction, isArrow := arrows[m.Key]
	switch {
	case isArrow:
		wb.step(d, direction)
	case m.Qualifier.Has(input.Repeat):
	case m.Char == '\r':
		wb.openAll(wb.selection())
	case m.Key == input.KeyHelp || m.Char == '?':
		wb.Launch(reader.ReadMe())
	}
}

// step moves the selection with a cursor key. From the bare desk, or from the
// icon of SYS:, it goes into that disk's window if it is open.
func (wb *workbench) step(d *drawer.Drawer, direction image.Point) {
	selected := func(icon *drawer.Icon) bool { return icon.Gadget.Selected }
	at := slices.IndexFunc(d.Icons, selected)
	if d == wb.desk && slices.Contains(wb.drawers, wb.system) && (at < 0 || d.Icons[at].Path == object.System) {
		d = wb.system
		at = slices.IndexFunc(d.Icons, selected)
	}
	if len(d.Icons) == 0 {
		return
	}
	to := d.Icons[0]
	if at >= 0 {
		to = d.Icons[at].Neighbour(direction)
	}
	wb.selectOnly(to)
	d.Reveal(to)
}
