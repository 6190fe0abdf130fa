package pbswitch

import (
	"image"

	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/look"
)

// Widths are the same on every machine.
const (
	buttonWidth  = 46
	displayWidth = side*buttonWidth + 6
	cabinetWidth = displayWidth + 16
	wingWidth    = 108
	wingMargin   = 8
)

// A layout places the console's parts: the manual's column of displays and
// buttons in a cabinet, and a wing at each side of it.
type layout struct {
	room    image.Rectangle // under the screen's bar
	cabinet image.Rectangle

	progress, well, message image.Rectangle
	me, you, pass           image.Rectangle
	board                   image.Rectangle // the buttons, in the well

	badge, level       image.Rectangle // the tops of the wings
	myTally, yourTally image.Rectangle
}

// newLayout fills a screen of 256 lines, or of 200.
func newLayout(screen image.Rectangle) (l layout) {
	gap, display, score, button, badge := 3, 12, 18, 23, 48
	if screen.Dy() < 256 {
		gap, display, score, button, badge = 2, 12, 15, 17, 42
	}
	l.room = screen
	l.room.Min.Y = look.TitleHeight
	l.cabinet = gfx.Inset(l.room, (screen.Dx()-cabinetWidth)/2, 0)

	y := l.room.Min.Y + 1
	row := func(height int) image.Rectangle {
		y += gap + height
		return gfx.Box((screen.Dx()-displayWidth)/2, y-height, displayWidth, height)
	}
	l.progress, l.well, l.message = row(display), row(side*button+3), row(display)
	l.board = gfx.Box(l.well.Min.X+3, l.well.Min.Y+2, side*buttonWidth, side*button)
	const third = (displayWidth - 2*7) / 3
	l.me = row(score)
	l.me.Max.X = l.me.Min.X + third
	l.you, l.pass = l.me.Add(image.Pt(third+7, 0)), l.me.Add(image.Pt(2*(third+7), 0))

	across := image.Pt(screen.Dx()-wingWidth-2*wingMargin, 0)
	l.badge = gfx.Box(wingMargin, l.room.Min.Y+4, wingWidth, badge)
	l.myTally = image.Rect(l.badge.Min.X, l.badge.Max.Y+5, l.badge.Max.X, screen.Max.Y-5)
	l.level, l.yourTally = l.badge.Add(across), l.myTally.Add(across)
	return l
}

// button returns the box of one of the 64.
func (l layout) button(column, row int) image.Rectangle {
	size := l.board.Size().Div(side)
	return gfx.Box(column*size.X, row*size.Y, size.X, size.Y).Add(l.board.Min)
}
