package drawer

import (
	"image"
	"slices"

	"github.com/lorraine/lorraine/apps/workbench/internal/object"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
)

const labelHeight = 2 + gfx.CellSize

// A grid is the spacing of icons in a window. A wide icon takes several cells.
type grid struct {
	top, cell int
	gap       int // under a row's pictures, for their labels
}

var (
	systemGrid = grid{top: 8, cell: 112, gap: 20}
	drawerGrid = grid{top: 5, cell: 100, gap: 15}

	// The desk fills from its top right, by the middles of these cells.
	deskCorner, deskCell = image.Pt(592, 18), image.Pt(88, 40)
)

func (d *Drawer) isSystem() bool { return d.Of != nil && d.Of.Path == object.System }

// extent returns the part of the drawer that the picture and its label take.
func (i *Icon) extent() image.Rectangle {
	box := image.Rectangle{Max: i.Size()}.Add(i.Place)
	return box.Union(gfx.Centre(gfx.TextSize(i.Name), gfx.Box(box.Min.X, box.Max.Y+2, box.Dx(), gfx.CellSize)))
}

// CleanUp puts all the icons in rows.
func (d *Drawer) CleanUp() {
	for _, icon := range d.Icons {
		icon.placed = false
	}
	d.View.Scroll, d.Hidden = image.Point{}, nil
	d.placeNew()
	d.updateScrollers()
}

// Move shifts an icon, unless the window shows a list.
func (i *Icon) Move(by image.Point) {
	if !i.Drawer.listed() {
		i.Place = i.Place.Add(by)
	}
}

// placeNew finds room for the icons that have no place yet. On a read-only disk,
// files with no icon come under the rest, so that its window looks as its maker left it.
func (d *Drawer) placeNew() {
	var first, second []*Icon
	for _, icon := range d.Icons {
		switch {
		case icon.placed:
		case d.Of == nil:
			d.placeOnDesk(icon)
		case icon.Volume.ReadOnly && icon.Icon == nil && !icon.Pinned:
			second = append(second, icon)
		default:
			first = append(first, icon)
		}
	}
	g := drawerGrid
	if d.isSystem() {
		g = systemGrid
	}
	d.flow(first, g, g.top)
	top := g.top
	for _, box := range d.occupied() {
		top = max(top, box.Max.Y+g.gap-labelHeight)
	}
	slices.SortStableFunc(second, drawersFirst)
	d.flow(second, g, top)
}

func (d *Drawer) occupied() (boxes []image.Rectangle) {
	for _, icon := range d.Icons {
		if icon.placed {
			boxes = append(boxes, icon.extent())
		}
	}
	return boxes
}

// flow puts icons into the free cells of rows as wide as the window, with their labels in line.
func (d *Drawer) flow(todo []*Icon, g grid, top int) {
	if len(todo) == 0 {
		return
	}
	columns, occupied := max(d.area().Dx()/g.cell, 1), d.occupied()
	for len(todo) > 0 {
		height := 0
		for _, icon := range todo[:min(columns, len(todo))] {
			height = max(height, icon.Size().Y)
		}
		band := image.Rect(0, top, object.MaxPlace, top+height+labelHeight)
		inTheWay := slices.DeleteFunc(slices.Clone(occupied), func(box image.Rectangle) bool { return !box.Overlaps(band) })
		for column := 0; column < columns && len(todo) > 0; {
			icon, size := todo[0], todo[0].Size()
			cells := (icon.extent().Dx() + g.cell - 1) / g.cell
			if column > 0 && column+cells > columns {
				break
			}
			icon.Place = image.Pt(column*g.cell+(cells*g.cell-size.X)/2, top+height-size.Y)
			if slices.ContainsFunc(inTheWay, icon.extent().Overlaps) {
				column++
				continue
			}
			icon.placed, todo, column = true, todo[1:], column+cells
		}
		top += height + g.gap
	}
}

// placeOnDesk finds a free cell on the desk. It first tries the top three rows of the
// two right-hand columns, where no window opens, and then the rest.
func (d *Drawer) placeOnDesk(icon *Icon) {
	const firstRows, columns, diskHeight = 3, 7, 24
	size := icon.Size()
	drop := max(diskHeight-size.Y, -4) // so that labels line up
	try := func(column, row int) bool {
		icon.Place = deskCorner.Add(image.Pt(-column*deskCell.X-size.X/2, row*deskCell.Y+drop))
		icon.placed = d.freeOnDesk(icon)
		return icon.placed
	}
	for n := range 2 * firstRows {
		if try(n/firstRows, n%firstRows) {
			return
		}
	}
	rows := d.area().Dy() / deskCell.Y
	for n := range columns * rows {
		if try(n/rows, n%rows) {
			return
		}
	}
	// Every free cell is behind a window, so use one of those.
	if hidden := d.Hidden; hidden != nil {
		d.Hidden = nil
		d.placeOnDesk(icon)
		d.Hidden = hidden
	}
	icon.placed = true // on top of others, if the desk is full
}

// freeOnDesk reports whether an icon is fully visible at its place. For an inserted
// disk, it must stay so when the disk's own window opens.
func (d *Drawer) freeOnDesk(icon *Icon) bool {
	desk, box, inTheWay := d.Window.Screen().Bounds(), icon.extent(), append(d.occupied(), d.Hidden...)
	if own := d.places.Window(icon.Object).Box; icon.Inserted() && own.Dx() < desk.Dx()-deskCell.X {
		inTheWay = append(inTheWay, own)
	}
	desk.Min.Y = intuition.BorderTop
	return box.In(desk) && !slices.ContainsFunc(inTheWay, box.Overlaps)
}
