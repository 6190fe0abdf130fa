package drawer

import (
	"image"
	"math"

	"github.com/lorraine/lorraine/apps/workbench/internal/object"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
)

// FirstBox returns a box for a window that was never snapshot: large enough for
// its icons, within reason, and where it hides least of the open drawers.
func FirstBox(of *object.Object, icons int, open []*Drawer) image.Rectangle {
	const rowPitch, step = 41, 12
	screen, columns := open[0].Window.Screen().Bounds(), 4
	if icons <= 6 && !of.IsDisk() { // a disk's title needs the wider window
		columns = 3
	}
	rows := max(2, min((icons+columns-1)/columns, 4))
	room := gfx.Box(0, 0, columns*drawerGrid.cell+gaugeRight+18, rows*rowPitch+26)
	best, least := room, math.MaxInt
	for y := 14; y < screen.Max.Y-room.Dy()+step; y += step {
		for x := 8; x < screen.Max.X-room.Dx(); x += 2 * step {
			box, cost := room.Add(image.Pt(x, min(y, screen.Max.Y-room.Dy()))), 0
			for _, d := range open {
				cost += d.costOfHiding(box)
			}
			if cost < least {
				best, least = box, cost
			}
		}
	}
	return best
}

// costOfHiding counts the pixels that a box hides, and many more for what the
// user could then not reach: a title bar, or an icon on the desk.
func (d *Drawer) costOfHiding(box image.Rectangle) int {
	const outOfReach = 1 << 16
	if d.Of == nil {
		return 2 * outOfReach * len(d.Within(box.Sub(d.Window.Box().Min).Inset(-4)))
	}
	hidden := box.Intersect(d.Window.Box())
	cost := hidden.Dx() * hidden.Dy()
	if cost > 0 && hidden.Min.Y < d.Window.Box().Min.Y+intuition.BorderTop {
		cost += outOfReach
	}
	return cost
}

// SystemBox returns the first box of System's window, which just holds its programs.
func SystemBox(programs int) image.Rectangle {
	const borders, mostRows, rowPitch = 22, 3, 50
	columns := min(max(3, (programs+mostRows-1)/mostRows), 5)
	rows := min((programs+columns-1)/columns, mostRows)
	return gfx.Box(32, 26, columns*systemGrid.cell+borders, intuition.BorderTop+systemGrid.top+rows*rowPitch)
}
