package dice

import (
	"image"

	"github.com/lorraine/lorraine/apps/dice/internal/staff"
	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
)

const (
	windowWidth = 632
	margin      = 6
	contentLeft = intuition.BorderLeft + margin
	partBars    = waltz.Bars / 2
)

// A layout places the throws, the music and the buttons in the window.
type layout struct {
	height        int
	throws, paper image.Rectangle
	caption       image.Rectangle
	staves        image.Point        // on the paper
	parts         [2]image.Rectangle // each a heading over the cells of eight throws
	heading       int                // rows
	across        int                // cells in a row
	die           dieShape
	buttons       image.Rectangle
	widths        [5]int // of the buttons
}

var (
	// large fits under the title bar of an NTSC screen.
	large = layout{
		height: 187, throws: gfx.Box(contentLeft, 14, 288, 151), paper: gfx.Box(304, 14, staff.Width+20, 151),
		parts:   [2]image.Rectangle{gfx.Box(14, 15, 280, 74), gfx.Box(14, 89, 280, 74)},
		heading: 14, across: 4, die: largeDie, caption: gfx.Box(314, 18, 300, 8), staves: image.Pt(313, 26),
		buttons: gfx.Box(contentLeft, 168, 614, 14), widths: [5]int{118, 118, 118, 118, 118},
	}
	// small fits between the Workbench's icons and the foot of large, on a PAL screen.
	// Its paper reaches the border.
	small = layout{
		height: 92, throws: gfx.Box(contentLeft, 12, 400, 50), paper: gfx.Box(414, 10, staff.SmallWidth+16, 81),
		parts:   [2]image.Rectangle{gfx.Box(15, 13, 192, 48), gfx.Box(214, 13, 192, 48)},
		heading: 10, across: 4, die: smallDie, caption: gfx.Box(contentLeft, 64, 400, 8), staves: image.Pt(421, 12),
		buttons: gfx.Box(contentLeft, 74, 400, 14), widths: [5]int{74, 74, 80, 74, 74},
	}
	// strip takes the place of small on an NTSC screen, which has no room for the staves.
	strip = layout{
		height: 64, throws: gfx.Box(contentLeft, 12, 612, 34), paper: gfx.Box(352, 47, 270, 14),
		parts:   [2]image.Rectangle{gfx.Box(12, 13, 304, 32), gfx.Box(316, 13, 304, 32)},
		heading: 11, across: 8, die: smallDie, caption: gfx.Box(360, 50, 260, 8),
		buttons: gfx.Box(contentLeft, 47, 336, 14), widths: [5]int{58, 58, 80, 58, 58},
	}
)

// cell returns the box for a bar's dice and measure number. Bars count from 0.
func (l layout) cell(bar int) image.Rectangle {
	part, i := l.parts[bar/partBars], bar%partBars
	width, height := part.Dx()/l.across, (part.Dy()-l.heading)/(partBars/l.across)
	return gfx.Box(i%l.across*width, l.heading+i/l.across*height, width, height).Add(part.Min)
}

// spareRows returns how many rows of a cell its dice and its number leave unused.
func (l layout) spareRows() int { return l.cell(0).Dy() - l.die.size.Y - gfx.CellSize }

func (l layout) dieBox(bar, die int) image.Rectangle {
	cell, size := l.cell(bar), l.die.size
	left := (cell.Dx()-2*size.X-l.die.edge)/2 + die*(size.X+l.die.edge)
	return gfx.Box(left, (l.spareRows()+1)/3, size.X, size.Y).Add(cell.Min)
}

func (l layout) numberBox(bar int) image.Rectangle {
	cell := l.cell(bar)
	return gfx.Box(cell.Min.X, l.dieBox(bar, 0).Max.Y+max(1, l.spareRows()/3), cell.Dx(), gfx.CellSize)
}
