// Package rules is the game of PopTris: the well, the seven shapes, falling,
// scoring and levels. It draws nothing, and is told how much time has passed.
package rules

import (
	"math/rand/v2"
	"time"
)

// The highest level, and the most rows of rubble, that a game can start with.
const (
	MaxLevel  = 9
	MaxHeight = 9
)

// MaxScore keeps a game that never ends within 32 bits and within its panel.
const MaxScore = 999_999_999

// FlashTime is how long the next piece hangs after lines have cleared.
const FlashTime = 300 * time.Millisecond

const (
	linesPerLevel = 10
	// A piece that has landed can still be slid or turned for lockDelay. Each
	// such move starts the delay again, but only maxResets times at one depth.
	lockDelay = 500 * time.Millisecond
	maxResets = 15
)

var (
	// linePoints is by the lines cleared at once, and is multiplied by the level plus one.
	linePoints = [...]int{0, 40, 100, 300, 1200}
	// rowMillis is how long a piece takes to fall a row, by level.
	rowMillis = [...]time.Duration{800, 700, 600, 510, 430, 360, 300, 245, 195, 155, 125, 100, 85, 72, 60, 50, 42, 35, 30, 25, 20}
)

// Events is a set of things that have happened in a game.
type Events uint8

// The events.
const (
	Moved Events = 1 << iota
	Rotated
	Fell
	Settled
	Cleared
	ClearedFour
	LevelUp
	Ended
)

// A Game is played by calling its methods, each of which returns the Events that it
// caused. Its fields are read-only.
type Game struct {
	State
	Over bool

	// Flash is what is left of FlashTime, and Flashing the well as it was with
	// its full rows. They are gone from Well already, so that play can go on.
	Flash    time.Duration
	Flashing Well

	rng     *rand.Rand
	falling time.Duration // since the piece last fell
	resting time.Duration // since it landed
	resets  int
	deepest int // row of the piece's corner
}

// New starts a game at a level, over so many rows of rubble. Either is brought
// within its limits.
func New(level, height int, rng *rand.Rand) *Game {
	g := &Game{State: State{Level: min(max(level, 0), MaxLevel)}, rng: rng}
	g.Well.addRubble(min(max(height, 0), MaxHeight), rng)
	g.Next = Shape(rng.IntN(Shapes))
	g.spawn()
	return g
}

// Pieces returns how many pieces have entered the well.
func (g *Game) Pieces() (n int) {
	for _, count := range g.Stats {
		n += count
	}
	return n
}

// Landing returns the piece where a drop would leave it.
func (g *Game) Landing() Piece {
	p := g.Piece
	for g.Well.fits(p.moved(down)) {
		p = p.moved(down)
	}
	return p
}

var down = Cell{Row: 1}

// Left moves the piece one column, if there is room.
func (g *Game) Left() Events { return g.try(g.Piece.moved(Cell{Column: -1}), Moved) }

// Right moves the piece one column, if there is room.
func (g *Game) Right() Events { return g.try(g.Piece.moved(Cell{Column: 1}), Moved) }

// Rotate turns the piece clockwise, shifting it off a wall or the stack if need be.
func (g *Game) Rotate() Events {
	turned := g.Piece
	turned.Turns = (turned.Turns + 1) % 4
	for _, kick := range g.Piece.kicks() {
		if e := g.try(turned.moved(kick), Rotated); e != 0 {
			return e
		}
	}
	return 0
}

// SoftDrop moves the piece down one row, for a point, but not while it hangs.
func (g *Game) SoftDrop() Events {
	if g.Flash > 0 || g.try(g.Piece.moved(down), Fell) == 0 {
		return 0
	}
	g.falling = 0
	g.award(1)
	return Fell
}

// Drop settles the piece where it would land, for two points a row.
func (g *Game) Drop() Events {
	if g.Over {
		return 0
	}
	landing := g.Landing()
	g.award(2 * (landing.Corner.Row - g.Piece.Corner.Row))
	g.Piece = landing
	return g.settle()
}

// Advance lets a short time pass, such as a video field.
func (g *Game) Advance(dt time.Duration) (e Events) {
	switch {
	case g.Over:
	case g.Flash > 0:
		g.Flash = max(g.Flash-dt, 0)
	case g.landed():
		g.falling = 0
		g.resting += dt
		if g.resting >= lockDelay {
			return g.settle()
		}
	default:
		rowTime := g.RowTime()
		for g.falling += dt; g.falling >= rowTime && !g.landed(); g.falling -= rowTime {
			e |= g.try(g.Piece.moved(down), Fell)
		}
	}
	return e
}

// RowTime returns how long a piece takes to fall a row.
func (g *Game) RowTime() time.Duration {
	return rowMillis[min(g.Level, len(rowMillis)-1)] * time.Millisecond
}

func (g *Game) landed() bool { return !g.Well.fits(g.Piece.moved(down)) }

// try puts the piece somewhere else if it fits there, and then returns e.
func (g *Game) try(p Piece, e Events) Events {
	if g.Over || !g.Well.fits(p) {
		return 0
	}
	g.Piece = p
	switch {
	case p.Corner.Row > g.deepest:
		g.deepest, g.resting, g.resets = p.Corner.Row, 0, 0
	case g.resting > 0 && g.resets < maxResets:
		g.resting = 0
		g.resets++
	}
	return e
}

func (g *Game) settle() Events {
	e := Settled
	g.Well.settle(g.Piece)
	g.Flash, g.Flashing = 0, g.Well
	if lines := g.Well.clear(); lines > 0 {
		e |= g.scoreLines(lines)
		g.Flash = FlashTime
	}
	g.spawn()
	if g.Over {
		g.Flash = 0
		e |= Ended
	}
	return e
}

func (g *Game) scoreLines(lines int) Events {
	e := Cleared
	if lines == 4 {
		e |= ClearedFour
	}
	g.award(linePoints[lines] * (g.Level + 1))
	if g.Lines%linesPerLevel+lines >= linesPerLevel {
		g.Level++
		e |= LevelUp
	}
	g.Lines += lines
	return e
}

func (g *Game) award(points int) { g.Score = min(g.Score+points, MaxScore) }

// spawn brings the next shape in, or ends the game if there is no room for it.
func (g *Game) spawn() {
	g.Piece = newPiece(g.Next)
	g.falling, g.resting, g.resets, g.deepest = 0, 0, 0, 0
	g.Over = !g.Well.fits(g.Piece)
	if g.Over {
		return
	}
	g.Stats[g.Piece.Shape]++
	// If the same shape comes up again, pick once more. That makes runs rare and favours no shape.
	g.Next = Shape(g.rng.IntN(Shapes))
	if g.Next == g.Piece.Shape {
		g.Next = Shape(g.rng.IntN(Shapes))
	}
}
