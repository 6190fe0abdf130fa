package console

import (
	"image"

	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/look"
)

// Widths are the same on every machine.
const (
	buttonWidth  = 46
	DisplayWidth = Side*buttonWidth + 6
	cabinetWidth = DisplayWidth + 16
	wingWidth    = 108
	wingMargin   = 8
)

// A layout places the console's parts: the manual's column of displays and
// Buttons in a cabinet, and a wing at each side of it.
type layout struct {
	Room    image.Rectangle // under the screen's bar
	cabinet image.Rectangle

	progress, Well, message image.Rectangle
	me, you, Pass           image.Rectangle
	Board                   image.Rectangle // the buttons, in the well

	badge, level       image.Rectangle // the tops of the wings
	myTally, yourTally tally
}

// newLayout fills a screen of 256 lines, or of 200.
func newLayout(screen image.Rectangle) (l layout) {
	gap, display, score, button, lamp := 3, 12, 17, 23, 10
	if screen.Dy() < 256 {
		gap, display, score, button, lamp = 2, 12, 15, 17, 7
	}
	l.Room = screen
	l.Room.Min.Y = look.TitleHeight + 1
	l.cabinet = gfx.Inset(l.Room, (screen.Dx()-cabinetWidth)/2, 0)

	y := l.Room.Min.Y + gap - 2
	row := func(height int) image.Rectangle {
		y += gap + height
		return gfx.Box((screen.Dx()-DisplayWidth)/2, y-height, DisplayWidth, height)
	}
	l.progress, l.Well, l.message = row(display), row(Side*button+3), row(display)
	l.Board = gfx.Box(l.Well.Min.X+3, l.Well.Min.Y+2, Side*buttonWidth, Side*button)
	const third = (DisplayWidth - 2*7) / 3
	l.me = row(score)
	l.me.Max.X = l.me.Min.X + third
	l.you, l.Pass = l.me.Add(image.Pt(third+7, 0)), l.me.Add(image.Pt(2*(third+7), 0))
	l.Pass.Min.Y-- // for its outline

	across := image.Pt(screen.Dx()-wingWidth-2*wingMargin, 0)
	height := tallyRows*lamp + tallyTrim
	plate := gfx.Box(wingMargin, screen.Max.Y-gap-1-height, wingWidth, height)
	l.badge = image.Rect(plate.Min.X, l.Room.Min.Y+gap, plate.Max.X, plate.Min.Y-gap-1)
	l.level, l.myTally, l.yourTally = l.badge.Add(across), newTally(plate), newTally(plate.Add(across))
	return l
}

// Foot returns the part of the cabinet under the message line.
func (l layout) Foot() image.Rectangle {
	foot := l.cabinet
	foot.Min.Y = l.message.Max.Y
	return foot
}

// button returns the box of one of the 64 buttons.
func (l layout) button(column, row int) image.Rectangle {
	size := l.Board.Size().Div(Side)
	return gfx.Box(column*size.X, row*size.Y, size.X, size.Y).Add(l.Board.Min)
}

// A tally shows a side's score as lamps, under a sign that is lit on its turn.
type tally struct{ plate, sign, well image.Rectangle }

// A tally has tallyRows rows of lamps, and tallyTrim lines in all above and below them.
const tallyRows, tallyTrim = 16, 26

func newTally(plate image.Rectangle) tally {
	t := tally{plate, gfx.Inset(plate, 4, 3), gfx.Inset(plate, 4, 3)}
	t.sign.Max.Y = t.sign.Min.Y + 12
	t.well.Min.Y = t.sign.Max.Y + 2
	return t
}

// lamp returns the box of lamp n, counting from the bottom left.
func (t tally) lamp(n int) image.Rectangle {
	const across = Buttons / tallyRows
	grid := gfx.Inset(t.well, 6, 3)
	width, height := grid.Dx()/across, grid.Dy()/tallyRows
	return gfx.Inset(gfx.Box(grid.Min.X+n%across*width, grid.Max.Y-(n/across+1)*height, width, height), 2, 1)
}
