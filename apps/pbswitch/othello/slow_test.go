package othello

import (
	"math/rand/v2"

	"pgregory.net/rapid"
)

// The slow, obvious rules that the fast ones are checked against.

func slowFlips(b board, sq Square) (flips Set) {
	if b.own.Has(sq) || b.opp.Has(sq) {
		return 0
	}
	for dx := -1; dx <= 1; dx++ {
		for dy := -1; dy <= 1; dy++ {
			var run Set
			for x, y := sq.Column()+dx, sq.Row()+dy; x >= 0 && x < 8 && y >= 0 && y < 8; x, y = x+dx, y+dy {
				if b.own.Has(SquareAt(x, y)) {
					flips |= run
				}
				if !b.opp.Has(SquareAt(x, y)) {
					break
				}
				run |= 1 << SquareAt(x, y)
			}
		}
	}
	return flips
}

func slowMoves(b board) (moves Set) {
	for sq := range b.empty().All() {
		if slowFlips(b, sq) != 0 {
			moves |= 1 << sq
		}
	}
	return moves
}

func slowPlay(b board, sq Square) board {
	flips := slowFlips(b, sq)
	return board{own: b.opp &^ flips, opp: b.own | flips | 1<<sq}
}

// slowScore is alpha-beta from the textbook.
func slowScore(b board, alpha, beta int) int {
	moves := slowMoves(b)
	if moves == 0 {
		if passed := (board{b.opp, b.own}); slowMoves(passed) != 0 {
			return -slowScore(passed, -beta, -alpha)
		}
		lead := b.own.Len() - b.opp.Len()
		return lead + max(-1, min(lead, 1))*b.empty().Len()
	}
	for sq := range moves.All() {
		alpha = max(alpha, -slowScore(slowPlay(b, sq), -beta, -alpha))
		if alpha >= beta {
			break
		}
	}
	return alpha
}

// anyBoard draws boards that need not come from a game, some very one-sided.
func anyBoard(fewestEmpty, mostEmpty int) *rapid.Generator[board] {
	return rapid.Custom(func(t *rapid.T) (b board) {
		r := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		share := r.Float64()
		for _, sq := range r.Perm(64)[fewestEmpty+r.IntN(mostEmpty-fewestEmpty+1):] {
			if r.Float64() < share {
				b.own |= 1 << sq
			} else {
				b.opp |= 1 << sq
			}
		}
		return b
	})
}

// reached plays a level against itself until so many squares are empty, or the
// game is over.
func reached(empties int, level Level, seed uint64) Position {
	p := Start()
	for !p.Over() && p.Empty().Len() > empties {
		p, _ = p.Play(Choose(p, level, seed))
	}
	return p
}
