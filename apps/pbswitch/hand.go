package pbswitch

import (
	"image"

	"github.com/lorraine/lorraine/apps/pbswitch/internal/console"
	"github.com/lorraine/lorraine/apps/pbswitch/othello"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/input"
)

var cursorSteps = map[input.Key]image.Point{
	input.KeyLeftArrow: {-1, 0}, input.KeyRightArrow: {1, 0}, input.KeyUpArrow: {0, -1}, input.KeyDownArrow: {0, 1},
}

// A hand records where a cursor key last put the pointer, which is drawn as a hand.
type hand struct {
	at     image.Point
	field  int
	column int // where the pointer left the board for Pass, and where it returns
}

// positionFor returns the pointer position that a key applies to: the mouse's position
// when the key was typed, or the hand's if earlier cursor keys have moved it since
// then.
func (h hand) positionFor(m intuition.Message) image.Point {
	if m.Field <= h.field {
		return h.at
	}
	return m.Mouse
}

// moveHand moves the pointer by one button. Pass lies below the whole last row. From
// off the board, the first step goes to the nearest button.
func (a *app) moveHand(m intuition.Message, step image.Point) {
	from, on := a.console.SquareAt(a.hand.positionFor(m))
	to := from
	switch column, row := from.Column()+step.X, from.Row()+step.Y; {
	case !on:
	case from == othello.Pass:
		if step.Y < 0 {
			to = othello.SquareAt(a.hand.column, console.Side-1)
		}
	case row == console.Side:
		to, a.hand.column = othello.Pass, column
	default:
		to = console.NearestSquare(column, row)
	}
	a.pointAt(to)
}

func (a *app) pointAt(sq othello.Square) {
	box := a.console.Gadgets[sq].Box
	a.hand.at, a.hand.field = box.Min.Add(box.Size().Div(2)), a.Field()
	a.window.MoveMouse(a.hand.at)
}

func (a *app) pressUnderHand(m intuition.Message) {
	if sq, on := a.console.SquareAt(a.hand.positionFor(m)); on {
		a.tap(sq)
	} else {
		a.show("Put the hand on a button first.")
	}
}

// tap presses a button from the keyboard, so that it is seen to go down.
func (a *app) tap(sq othello.Square) {
	a.animatePress(sq)
	a.press(sq)
}
