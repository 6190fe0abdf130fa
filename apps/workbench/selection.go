package workbench

import (
	"image"
	"slices"

	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/input"
)

var arrows = map[input.Key]image.Point{
	input.KeyLeftArrow: {X: -1}, input.KeyRightArrow: {X: 1}, input.KeyUpArrow: {Y: -1}, input.KeyDownArrow: {Y: 1},
}

// selection returns the selected icons that can be seen.
func (wb *workbench) selection() []*intuition.Gadget {
	icons := []*intuition.Gadget{wb.disk}
	if wb.drawer.window != nil {
		icons = append(icons, wb.drawer.icons...)
	}
	return slices.DeleteFunc(icons, func(icon *intuition.Gadget) bool { return !icon.Selected })
}

func (wb *workbench) selectOnly(chosen *intuition.Gadget) {
	wb.disk.Selected = wb.disk == chosen
	for _, icon := range wb.drawer.icons {
		icon.Selected = icon == chosen
	}
}

func (wb *workbench) click(m intuition.Message) error {
	if m.Qualifier.Has(input.Shift) {
		m.Gadget.Selected = true
	} else {
		wb.selectOnly(m.Gadget)
	}
	if m.Double {
		return wb.openSelection()
	}
	return nil
}

func (wb *workbench) openSelection() error {
	for _, icon := range wb.selection() {
		if i := slices.Index(wb.drawer.icons, icon); i >= 0 {
			wb.Launch(wb.drawer.programs[i])
		} else if err := wb.openDrawer(); err != nil {
			return err
		}
	}
	return nil
}

func (wb *workbench) key(m intuition.Message) error {
	direction, isArrow := arrows[m.Key]
	switch {
	case isArrow:
		wb.selectOnly(wb.next(direction))
	case m.Qualifier.Has(input.Repeat):
	case m.Char == '\r':
		return wb.openSelection()
	case m.Key == input.KeyHelp || m.Char == '?':
		wb.Launch(readMeProgram)
	}
	return nil
}

// next returns the icon that a cursor key goes to.
func (wb *workbench) next(direction image.Point) *intuition.Gadget {
	if wb.drawer.window == nil {
		return wb.disk
	}
	for _, icon := range wb.drawer.icons {
		if icon.Selected {
			return wb.drawer.neighbour(icon, direction)
		}
	}
	return wb.drawer.icons[0]
}
