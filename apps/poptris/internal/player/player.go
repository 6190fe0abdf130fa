// Package player plays PopTris. It sees what a person sees, the well and the
// next shape, and presses at most one key in a field.
package player

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/lorraine/lorraine/apps/poptris/internal/rules"
)

// A Key is what the player presses.
type Key int

// The keys.
const (
	None Key = iota
	Left
	Right
	Rotate
	Drop
)

const (
	slowestPace = 5 // fields from one key to the next, while the shapes fall slowly
	dropPause   = 8 // fields before a drop, so that the eye can follow
	shortlist   = 4 // placements that are tried with the next shape too
)

// A Player plays one game. Its zero value is ready.
type Player struct {
	piece int   // the number of the piece that the keys are for
	keys  []Key // that are still to be pressed
	wait  int   // fields until the next
}

// Play is called once in each field, which lasts dt, and returns the key to press.
func (p *Player) Play(g *rules.Game, dt time.Duration) Key {
	pl := planner{dt: dt, pace: min(max(int(g.RowTime()/dt/2), 1), slowestPace)}
	if p.wait > 0 {
		p.wait--
		return None
	}
	if p.piece != g.Pieces() || len(p.keys) == 0 {
		p.piece, p.keys = g.Pieces(), pl.choose(g.Trial()).keys()
	}
	key := p.keys[0]
	p.keys, p.wait = p.keys[1:], pl.pace-1
	if len(p.keys) == 1 {
		p.wait = dropPause
	}
	return key
}

// A route is the way to a placement: a number of turns, and then a number of steps to one side.
type route struct {
	turns, steps int
	side         Key
}

func (r route) keys() []Key {
	return slices.Concat(slices.Repeat([]Key{Rotate}, r.turns), slices.Repeat([]Key{r.side}, r.steps), []Key{Drop})
}

// A planner tries keys on copies of the game, at the pace at which the player would
// press them, so it never picks a placement that the piece would fall past.
type planner struct {
	dt   time.Duration
	pace int
}

// A placement is where a route leads, and its value.
type placement struct {
	route
	move  int // the value of the drop itself
	value int // move plus the value of the well
}

// choose returns the route that leaves the best placement for the next shape.
func (pl planner) choose(g rules.Game) (best route) {
	placements, most := pl.placements(g), math.MinInt
	slices.SortStableFunc(placements, func(a, b placement) int { return cmp.Compare(b.value, a.value) })
	for _, p := range placements[:min(len(placements), shortlist)] {
		after := g
		for _, key := range p.keys() {
			pl.press(&after, key)
		}
		for _, next := range pl.placements(after) {
			if value := p.move + next.value; value > most {
				best, most = p.route, value
			}
		}
	}
	return best
}

// placements returns every placement that the piece can reach.
func (pl planner) placements(g rules.Game) (placements []placement) {
	for turns := range 4 {
		placements = append(placements, drop(g, route{turns: turns}))
		for _, side := range [...]Key{Left, Right} {
			for slid, steps := g, 1; pl.press(&slid, side); steps++ {
				placements = append(placements, drop(slid, route{turns, steps, side}))
			}
		}
		if g.Piece.Shape == rules.O || !pl.press(&g, Rotate) {
			break
		}
	}
	return placements
}

// press reports whether a key moves the piece, and the piece has not settled by the
// time of the next key.
func (pl planner) press(g *rules.Game, key Key) bool {
	var e rules.Events
	switch key {
	case Left:
		e = g.Left()
	case Right:
		e = g.Right()
	case Rotate:
		e = g.Rotate()
	case Drop:
		e = g.Drop()
	}
	moved := e != 0
	for range pl.pace {
		e |= g.Advance(pl.dt)
	}
	return moved && e&rules.Settled == 0
}
