package poptris

import (
	"image"

	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
)

// A layout divides the pop-up into panels, all in cells. A line is ruled
// wherever two panels meet.
type layout struct {
	mode           intuition.Mode
	screen, window image.Point
	block          image.Point // the size of a block in the well
	pitch          int         // rows from one line of text to the next

	well, score, next, stats, keys, buttons image.Rectangle

	keyColumns int
	statsPitch int
}

var (
	// Fifty rows have room for blocks of four cells, and for blank rows between the lines.
	fiftyRows = layout{
		mode: intuition.Hires | intuition.Lace, screen: image.Pt(80, 50), window: image.Pt(60, 42),
		block: image.Pt(2, 2), pitch: 2, keyColumns: 1, statsPitch: 4,
		score: gfx.Box(1, 1, 18, 9), well: gfx.Box(20, 1, 20, 40), next: gfx.Box(41, 1, 18, 9),
		stats: gfx.Box(1, 11, 18, 30), keys: gfx.Box(41, 11, 18, 24),
		buttons: gfx.Box(41, 36, 18, 5),
	}
	// That window would have no room to move on 43 rows, so here a block is one cell.
	fortyThreeRows = layout{
		mode: intuition.Hires | intuition.Lace, screen: image.Pt(80, 43), window: image.Pt(50, 32),
		block: image.Pt(1, 1), pitch: 2, keyColumns: 3, statsPitch: 3,
		stats: gfx.Box(1, 1, 18, 20), well: gfx.Box(20, 1, 10, 20), next: gfx.Box(31, 1, 18, 4),
		score: gfx.Box(31, 6, 18, 9), buttons: gfx.Box(31, 16, 18, 5),
		keys: gfx.Box(1, 22, 48, 9),
	}
	// The cells of 25 rows are twice as tall as wide, so two make a square.
	twentyFiveRows = layout{
		mode: intuition.Hires, screen: image.Pt(80, 25), window: image.Pt(60, 22),
		block: image.Pt(2, 1), pitch: 1, keyColumns: 1, statsPitch: 2,
		score: gfx.Box(1, 1, 18, 4), well: gfx.Box(20, 1, 20, 20), next: gfx.Box(41, 1, 18, 4),
		stats: gfx.Box(1, 6, 18, 15), keys: gfx.Box(41, 6, 18, 12),
		buttons: gfx.Box(41, 19, 18, 2),
	}
)

func (d Display) layout() *layout {
	return [...]*layout{VGA50: &fiftyRows, EGA43: &fortyThreeRows, CGA: &twentyFiveRows, Mono: &twentyFiveRows}[d]
}

// line returns the row for line i of so many that are centred in a panel,
// with a cell of margin at each side.
func (l *layout) line(panel image.Rectangle, i, lines int) image.Rectangle {
	all := gfx.Centre(image.Pt(panel.Dx()-2, (lines-1)*l.pitch+1), panel)
	return gfx.Box(all.Min.X, all.Min.Y+i*l.pitch, all.Dx(), 1)
}

// smallRows returns how many rows a shape takes in the statistics.
func (l *layout) smallRows() int {
	if l.mode&intuition.Lace != 0 {
		return 2
	}
	return 1
}
