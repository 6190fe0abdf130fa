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
	shortlist   = 4 // places that are tried with the next shape too
)

// A Player plays one game. Its zero value is ready.
type Player struct {
	piece int   // the number of the one that the keys are for
	keys  []Key // that are still to be pressed
	wait  int   // fields until the next
}

// Play is called once in each field, which lasts dt, and returns the key to press.
func (p *Player) Play(g *rules.Game, dt time.Duration) Key {
	h := hand{dt: dt, pace: min(max(int(g.RowTime()/dt/2), 1), slowestPace)}
	if p.wait > 0 {
		p.wait--
		return None
	}
	if p.piece != g.Pieces() || len(p.keys) == 0 {
		p.piece, p.keys = g.Pieces(), h.choose(g.Trial()).keys()
	}
	key := p.keys[0]
	p.keys, p.wait = p.keys[1:], h.pace-1
	if len(p.keys) == 1 {
		p.wait = dropPause
	}
	return key
}

// A route is the way to a place: so many turns, and then so many steps to one side.
type route struct {
	turns, steps int
	side         Key
}

func (r route) keys() []Key {
	return slices.Concat(slices.Repeat([]Key{Rotate}, r.turns), slices.Repeat([]Key{r.side}, r.steps), []Key{Drop})
}

// A hand tries keys on copies of the game, at the pace at which it would press
// them, so it never aims at a place that the piece would fall past.
type hand struct {
	dt   time.Duration
	pace int
}

// A place is where a route leads.
type place struct {
	route
	move  int // the value of the drop itself
	value int // that and the value of the well
}

// choose returns the route that leaves the best place for the next shape.
func (h hand) choose(g rules.Game) (best route) {
	places, most := h.places(g), math.MinInt
	slices.SortStableFunc(places, func(a, b place) int { return cmp.Compare(b.value, a.value) })
	for _, p := range places[:min(len(places), shortlist)] {
		after := g
		for _, key := range p.keys() {
			h.press(&after, key)
		}
		for _, next := range h.places(after) {
			if value := p.move + next.value; value > most {
				best, most = p.route, value
			}
		}
	}
	return best
}

// places returns all that the piece can reach.
func (h hand) places(g rules.Game) (places []place) {
	for turns := range 4 {
		places = append(places, drop(g, route{turns: turns}))
		for _, side := range [...]Key{Left, Right} {
			for slid, steps := g, 1; h.press(&slid, side); steps++ {
				places = append(places, drop(slid, route{turns, steps, side}))
			}
		}
		if g.Piece.Shape == rules.O || !h.press(&g, Rotate) {
			break
		}
	}
	return places
}

// press reports whether a key moves the piece, and it is still in play at the next.
func (h hand) press(g *rules.Game, key Key) bool {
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
	for range h.pace {
		e |= g.Advance(h.dt)
	}
	return moved && e&rules.Settled == 0
}
