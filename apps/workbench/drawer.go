package workbench

import (
	"image"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	romsfree "github.com/lorraine/lorraine/roms-free"
)

const (
	diskName = "Lorraine"

	cellWidth, cellHeight = 112, 50 // the room for one icon and its name
	firstColumns          = 3
	topMargin             = 8
)

// A drawer is the disk's window. Its icons keep their places while it is closed.
type drawer struct {
	programs []apps.Program
	icons    []*intuition.Gadget // one for each program
	window   *intuition.Window   // nil while closed
	box      image.Rectangle
}

func newIcon(name, label string, art romsfree.Art) *intuition.Gadget {
	kind := intuition.Icon{Art: art}
	return &intuition.Gadget{Name: name, Label: label, Kind: kind, Box: image.Rectangle{Max: kind.Size()}}
}

func newDrawer(programs []apps.Program) drawer {
	d := drawer{programs: programs}
	for _, program := range programs {
		picture := romsfree.DiskIcon
		if program.Icon != nil {
			picture = program.Icon
		}
		d.icons = append(d.icons, newIcon(program.Name, program.Title, picture()))
	}
	return d
}

// open opens the window with what spec has, or brings it forward.
func (d *drawer) open(p *apps.Process, spec intuition.NewWindow) (err error) {
	if d.window != nil {
		d.window.ToFront()
		d.window.Activate()
		return nil
	}
	const borders, mostRows = 22, 3
	first := d.box.Empty()
	if first {
		columns := min(max(firstColumns, (len(d.icons)+mostRows-1)/mostRows), 5)
		rows := min((len(d.icons)+columns-1)/columns, mostRows)
		d.box = gfx.Box(32, 26, columns*cellWidth+borders, intuition.BorderTop+topMargin+rows*cellHeight)
	}
	spec.Title, spec.Box, spec.Gadgets = diskName, d.box, d.icons
	spec.MinSize = image.Pt(cellWidth+borders, intuition.BorderTop+topMargin+cellHeight)
	spec.Flags = intuition.CloseGadget | intuition.DragBar | intuition.DepthGadget | intuition.SizeGadget | intuition.Activate
	if d.window, err = p.OpenWindow(spec); err == nil && first {
		d.arrange()
	}
	return err
}

func (d *drawer) close() {
	d.box = d.window.Box()
	d.window.Close()
	d.window = nil
}

// arrange puts the icons in rows as wide as the window.
func (d *drawer) arrange() {
	if d.window == nil {
		return
	}
	inner := d.window.Inner()
	columns := max(inner.Dx()/cellWidth, 1)
	for i, icon := range d.icons {
		size := icon.Box.Size()
		left := inner.Min.X + i%columns*cellWidth + (cellWidth-size.X)/2
		icon.Box = gfx.Box(left, inner.Min.Y+topMargin+i/columns*cellHeight, size.X, size.Y)
	}
}

// neighbour returns the icon that is nearest to one in a direction, or that one.
func (d *drawer) neighbour(of *intuition.Gadget, direction image.Point) *intuition.Gadget {
	best, least := of, 0
	for _, icon := range d.icons {
		to := icon.Box.Min.Sub(of.Box.Min)
		to.Y *= 2 // pixels are twice as tall as wide
		ahead, aside := to.X*direction.X+to.Y*direction.Y, to.X*direction.Y+to.Y*direction.X
		if distance := ahead + 3*max(aside, -aside); ahead > 0 && (best == of || distance < least) {
			best, least = icon, distance
		}
	}
	return best
}
