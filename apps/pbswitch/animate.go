package pbswitch

import (
	"cmp"
	"slices"

	"github.com/lorraine/lorraine/apps/pbswitch/internal/art"
	"github.com/lorraine/lorraine/apps/pbswitch/internal/clicks"
	"github.com/lorraine/lorraine/apps/pbswitch/internal/match"
	"github.com/lorraine/lorraine/apps/pbswitch/othello"
	"github.com/lorraine/lorraine/intuition/gfx"
)

// The pace of a move, in fields.
const (
	pressFields   = 5 // a button is held down, for a press that is not by mouse
	latchFields   = 4 // from the press to the first flip
	staggerFields = 4 // from one flip to the next
)

// animatePress shows a button going down.
func (a *app) animatePress(sq othello.Square) {
	g := a.console.Gadgets[sq]
	was := g.Selected
	g.Selected = true
	a.pause(pressFields)
	g.Selected = was
}

// animate lights the button of a move, and turns those that it trapped over
// one by one, the nearest first.
func (a *app) animate(move match.Move) {
	a.sound(clicks.Key())
	if move.Square == othello.Pass {
		return
	}
	v, colour := a.console.Shown, a.match.Game().Colour(move.By)
	for sq := range v.Faces {
		v.Faces[sq].Marked, v.Faces[sq].Lamp = false, 0
	}
	v.Faces[move.Square] = art.Face{Pen: gfx.Pen(colour), Marked: true}
	a.console.Draw(v)
	a.pause(latchFields)

	flips := slices.SortedStableFunc(move.Flips.All(), func(p, q othello.Square) int {
		return cmp.Compare(distance(move.Square, p), distance(move.Square, q))
	})
	const turnFields = 2*art.EdgeOn + 1
	for field := range (len(flips)-1)*staggerFields + turnFields {
		for n, sq := range flips {
			switch step := field - n*staggerFields; {
			case step < 0 || step >= turnFields:
			case step < art.EdgeOn:
				v.Faces[sq].Tilt = step + 1
			case step == art.EdgeOn:
				a.sound(clicks.Flip(n))
				fallthrough
			default:
				v.Faces[sq] = art.Face{Pen: gfx.Pen(colour), Tilt: turnFields - 1 - step}
			}
		}
		a.console.Draw(v)
		a.pause(1)
	}
}

// distance counts the steps between two squares of one line.
func distance(p, q othello.Square) int {
	across, down := p.Column()-q.Column(), p.Row()-q.Row()
	return max(across, -across, down, -down)
}
