package othello

import "context"

// A Solution is the outcome of perfect play by both sides.
type Solution struct {
	Move  Square // a best move, or Pass if there is none
	Score int    // the final [Position.Score] of the colour to move
	Nodes int64  // positions visited
}

// Solve searches to the end of the game. Each empty square about doubles the
// time: 16 take milliseconds and 26 take seconds. It uses at most 25 MB, and
// fails only with the context's error, soon after that is cancelled.
func Solve(ctx context.Context, p Position) (Solution, error) { return solve(ctx, p.board) }

func solve(ctx context.Context, b board) (Solution, error) {
	var nodes int64
	var search func(b board, alpha, beta int) (int, Square)
	search = func(b board, alpha, beta int) (int, Square) {
		nodes++
		moves, move := b.moves(), Pass
		if moves == 0 {
			if b.pass().moves() == 0 {
				return b.score(), Pass
			}
			v, _ := search(b.pass(), -beta, -alpha)
			return -v, Pass
		}
		for moves != 0 && alpha < beta && ctx.Err() == nil {
			sq, fewest := Pass, 99
			for m := range moves.All() {
				if n := b.play(m, b.flips(m)).moves().Len(); n < fewest {
					sq, fewest = m, n
				}
			}
			moves &^= sq.set()
			if v, _ := search(b.play(sq, b.flips(sq)), -beta, -alpha); -v > alpha {
				alpha, move = -v, sq
			}
		}
		return alpha, move
	}
	score, move := search(b, -65, 65)
	return Solution{move, score, nodes}, ctx.Err()
}
