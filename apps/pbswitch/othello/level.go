package othello

import (
	"context"
	"math/rand/v2"
)

// A Level is one of the three computer opponents.
type Level int

// The levels, numbered as in P.B.Switch's menu.
const (
	// Frivolous plays mostly at random, and looks no further than its own move.
	Frivolous Level = 1 + iota
	// Average knows what corners are worth, but it is greedy for discs and
	// edges and never counts moves, so it can be run out of safe ones.
	Average
	// Strong plays for mobility, and perfectly from 16 empty squares. Until
	// then it never expects a corner to be given away on purpose.
	Strong
)

// perfectFrom is the number of empty squares at which Strong starts to solve.
const perfectFrom = 16

// Choose returns the move that a level plays, or [Pass] if there is none. The
// answer depends on the arguments alone. One seed serves for a whole game.
// Levels below 1 or above 3 play as the nearest one.
func Choose(p Position, level Level, seed uint64) Square {
	move, _ := choose(p.board, level, seed)
	return move
}

// choose also returns the number of nodes that the choice took.
func choose(b board, level Level, seed uint64) (move Square, nodes int64) {
	moves := b.moves()
	if moves.Len() <= 1 {
		return moves.first(), 1
	}
	rng := rand.NewPCG(seed, b.hash())
	switch {
	case level <= Frivolous:
		return randomMove(b, rng), int64(moves.Len())
	case level == Average:
		return average.choose(b, rng)
	case b.empty().Len() > perfectFrom:
		return strong.choose(b, rng)
	}
	solution, _ := solve(context.Background(), b) // fails only when cancelled
	return solution.Move, solution.Nodes
}

// randomMove grabs the most discs one time in four, and otherwise plays anywhere.
func randomMove(b board, rng *rand.PCG) (move Square) {
	greedy := rng.Uint64()%4 == 0
	best := -1
	for sq := range b.moves().All() {
		score := int(rng.Uint64() >> 48)
		if greedy {
			score += b.flips(sq).Len() << 16
		}
		if score > best {
			move, best = sq, score
		}
	}
	return move
}

// Work returns, without searching, an upper estimate of the nodes that [Choose] will
// visit, whatever the seed. It is at most 6 million, and a desktop core visits 10
// million a second or more. It is a strict bound except where [Strong] solves the
// ending. That search has no budget: it typically takes a thirtieth of the estimate,
// and very seldom more than all of it.
func Work(p Position, level Level) int {
	moves, empties := p.Moves().Len(), p.Empty().Len()
	switch {
	case moves <= 1:
		return 1
	case level <= Frivolous:
		return moves
	case level == Average:
		return average.budget
	case empties > perfectFrom:
		return strong.budget
	}
	return 6_000_000 >> ((perfectFrom - empties) * 5 / 4) // each empty square more than doubles it
}
