package othello

import "context"

// A Solution is the outcome of perfect play by both sides.
type Solution struct {
	Move  Square // a best move, or Pass if there is none
	Score int    // the final [Position.Score] of the colour to move
	Nodes int64  // positions visited
}

// Solve searches to the end of the game. Each empty square about doubles the
// time: 16 take milliseconds and 26 take seconds. It uses at most 13 MB, and
// fails only with the context's error, soon after that is cancelled.
func Solve(ctx context.Context, p Position) (Solution, error) { return solve(ctx, p.board) }

// The numbers of empty squares from which each refinement pays for itself.
const (
	sortFrom          = 5  // sort the moves
	tableFrom         = 7  // use the table
	probeChildrenFrom = 10 // look up every child before searching any
	checkCancelFrom   = 14 // ask whether the search is cancelled
)

// A solver is the state of one exact search.
type solver struct {
	ctx        context.Context
	err        error // once set, every result is meaningless
	nodes      int64
	table      table
	flipCounts *flipTable
	children   []child // n places for the children of a board with n empty squares
}

// solve closes in on the score with tests, each of which proves it higher or
// lower than a guess and leaves much of the next one's work in the table. This
// is Plaat's MTD(f).
func solve(ctx context.Context, b board) (Solution, error) {
	empties := b.empty().Len()
	s := solver{
		ctx:        ctx,
		err:        ctx.Err(),
		table:      newTable(empties),
		flipCounts: lastFlipTable(),
		children:   make([]child, empties*(empties+1)/2),
	}
	lower, upper, move := noMove, 64, Pass
	for threshold := -1; lower < upper && s.err == nil; {
		if score, best := s.testMoves(b, b.moves(), threshold, empties, move); score > threshold {
			lower, move, threshold = score, best, score+1
		} else {
			upper, threshold = score, score-1
		}
	}
	if s.err != nil {
		return Solution{}, s.err
	}
	return Solution{move, lower, s.nodes}, nil
}

// test is a null-window search: it finds on which side of the threshold b's score
// lies. Scores are even and the threshold is odd. A result above the threshold is a
// lower bound on the score, and one below it an upper bound.
func (s *solver) test(b board, moves Set, threshold, empties int) int {
	if empties < sortFrom && empties > 2 {
		return s.lastFew(b, threshold, empties)
	}
	s.nodes++
	yield()
	// The opponent's stable discs cap the score. Only a high threshold is likely to
	// exceed that cap.
	if threshold > 2*empties-10 && 64-2*b.opp.Len() < threshold {
		if most := 64 - 2*stable(b.opp, b.own).Len(); most < threshold {
			return most
		}
	}
	if empties < tableFrom {
		score, _ := s.testMoves(b, moves, threshold, empties, Pass)
		return score
	}
	if empties >= checkCancelFrom {
		s.err = s.ctx.Err()
		if s.err != nil {
			return 0
		}
	}
	place := s.table.find(b)
	known := *place
	switch {
	case known.board != b:
		known = entry{board: b, lower: -64, upper: 64, move: Pass, empties: uint8(empties)}
	case int(known.lower) > threshold:
		return int(known.lower)
	case int(known.upper) < threshold:
		return int(known.upper)
	}
	score, move := s.testMoves(b, moves, threshold, empties, known.move)
	if score > threshold {
		known.lower, known.move = int8(score), move
	} else {
		known.upper = int8(score)
	}
	*place = known
	return score
}

// testMoves is test by way of b's moves, the hint first. It also returns the best move.
func (s *solver) testMoves(b board, moves Set, threshold, empties int, hint Square) (best int, move Square) {
	if moves == 0 {
		replies := b.pass().moves()
		if replies == 0 {
			return b.score(), Pass
		}
		return -s.test(b.pass(), replies, -threshold, empties), Pass
	}
	list := s.children[empties*(empties-1)/2:][:moves.Len()]
	expand(b.own, b.opp, moves, list)
	if empties >= probeChildrenFrom {
		for i := range list {
			c := &list[i]
			if e := s.table.find(c.board); e.board == c.board && -int(e.upper) > threshold {
				return -int(e.upper), c.move
			}
		}
	}
	s.rank(list, empties, hint)
	best = noMove
	for range list {
		c := takeBest(list)
		if score := -s.test(c.board, c.replies, -threshold, empties-1); score > best {
			best, move = score, c.move
			if best > threshold {
				break
			}
		}
	}
	return best, move
}
