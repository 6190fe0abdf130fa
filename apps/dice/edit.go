package dice

import (
	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/input"
)

const faces = 6

// mouse changes the die under the pointer. A click on a number only plays its bar.
func (g *game) mouse(m intuition.Message) {
	click := m.Class == intuition.MouseButtons && m.Button == input.LeftButton && !m.Released
	if !click && m.Wheel.Y == 0 {
		return
	}
	for bar, throw := range g.player.Waltz() {
		if click && m.Mouse.In(g.layout.numberBox(bar)) {
			g.setThrow(bar, throw)
		}
		for die, face := range throw {
			switch {
			case !m.Mouse.In(g.layout.dieBox(bar, die)):
				continue
			case !click:
				throw[die] = nextFace(face, -m.Wheel.Y)
			case m.Qualifier.Has(input.Shift):
				throw[die] = nextFace(face, 1)
			default:
				throw[die] = g.throwAgain(face)
			}
			g.setThrow(bar, throw)
		}
	}
}

// key moves among the bars, and changes the throw of the current one.
func (g *game) key(m intuition.Message) {
	bar := g.view().bar()
	throw := g.player.Waltz()[bar]
	lower := 0
	if throw[1] <= throw[0] {
		lower = 1
	}
	switch {
	case m.Released:
		return
	case m.Key == input.KeyLeftArrow:
		bar = (bar + waltz.Bars - 1) % waltz.Bars
		throw = g.player.Waltz()[bar]
	case m.Key == input.KeyRightArrow:
		bar = (bar + 1) % waltz.Bars
		throw = g.player.Waltz()[bar]
	case m.Key == input.KeyUpArrow:
		throw[lower] = min(throw[lower]+1, faces)
	case m.Key == input.KeyDownArrow:
		throw[1-lower] = max(throw[1-lower]-1, 1)
	case m.Char == ' ':
		throw = waltz.Throw{g.throwAgain(throw[0]), g.throwAgain(throw[1])}
	default:
		return
	}
	g.setThrow(bar, throw)
}

// nextFace steps a face up or down, and round from six to one.
func nextFace(face, by int) int { return (face-1+by%faces+faces)%faces + 1 }

// throwAgain never gives the same face, which would look like a lost click.
func (g *game) throwAgain(face int) int { return nextFace(face, 1+g.Rand.IntN(faces-1)) }

// setThrow gives a bar its throw and plays it. A waltz that was playing goes on from there.
func (g *game) setThrow(bar int, throw waltz.Throw) {
	w, place := g.player.Waltz(), bar+bar/partBars*partBars
	w[bar] = throw
	g.player.Load(w)
	if g.player.Playing() {
		g.player.PlayFrom(place)
	} else {
		g.player.PlayBar(place)
	}
}
