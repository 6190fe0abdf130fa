package transcript

import (
	"image"
	"slices"

	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/intuition"
)

// In dots.
const (
	halfRow = 10
	overlap = 16 // of sub-items and their item
)

// An item is a menu, an item or a sub-item. A machine tells only where its middle is.
type item struct {
	label  string
	middle image.Point
	items  []item
}

func layoutMenus(m machine.Machine, above []string, menus []intuition.MenuDump) (items []item, dots []image.Point) {
	for _, menu := range menus {
		path := append(slices.Clip(above), menu.Label)
		below, way := layoutMenus(m, path, menu.Items)
		if len(menu.Items) == 0 {
			way, _ = m.Locate(machine.Place{Menu: path}) // a requester may block the menus
		}
		if len(way) > len(above) {
			items, dots = append(items, item{menu.Label, way[len(above)], below}), way
		}
	}
	return items, dots
}

// pickedItem follows the pointer through the menus much as Intuition does, and returns
// the path of the item on which it ends, if any.
func pickedItem(m machine.Machine, trail []image.Point) []string {
	d, err := m.Dump()
	if err != nil {
		return nil
	}
	var (
		menus, _       = layoutMenus(m, nil, d.Menus)
		menu, row, sub item
		left           int // of the menu
	)
	for _, dot := range trail {
		right := 2*row.middle.X - left
		sub = rowAt(row.items, right-overlap, dot)
		if sub.label != "" {
			continue
		}
		if under := rowAt(menu.items, left, dot); under.label != "" || len(row.items) == 0 {
			row = under
		}
		for edge, i := 0, 0; i < len(menus); i++ {
			if rowAt(menus[i:i+1], edge, dot).label != "" {
				menu, row, left = menus[i], item{}, edge
			}
			edge = 2*menus[i].middle.X - edge
		}
	}
	switch {
	case sub.label != "":
		return []string{menu.label, row.label, sub.label}
	case row.label != "" && len(row.items) == 0:
		return []string{menu.label, row.label}
	}
	return nil
}

// rowAt returns the item at a dot, of a list with its left edge given.
func rowAt(items []item, left int, dot image.Point) item {
	for _, it := range items {
		if dot.In(image.Rect(left, it.middle.Y-halfRow, 2*it.middle.X-left, it.middle.Y+halfRow)) {
			return it
		}
	}
	return item{}
}
