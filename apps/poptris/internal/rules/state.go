package rules

import (
	"errors"
	"math/rand/v2"
	"slices"
)

// A State is what is kept of a game that is put aside.
type State struct {
	Well  Well
	Piece Piece // that is falling, or once the game is Over, that found no room
	Next  Shape
	Stats [Shapes]int // how many of each shape have entered the well

	Score, Lines, Level int
}

// Check returns an error if play cannot go on from the state.
func (s State) Check() error {
	switch {
	case !s.Well.fits(s.Piece):
		return errors.New("the falling shape has no room where it is")
	case slices.ContainsFunc(s.Well[:], Row.Full):
		return errors.New("the well has a full row")
	}
	return nil
}

// Resume returns a game that continues from a saved state.
func Resume(s State, rng *rand.Rand) *Game {
	return &Game{State: s, rng: rng, deepest: s.Piece.Corner.Row}
}

// Trial returns a copy of the game to try moves on. It neither knows nor
// changes which shapes will come after Next.
func (g *Game) Trial() Game {
	trial := *g
	trial.rng = rand.New(rand.NewPCG(0, 0))
	return trial
}
