package othello

import "math"

// The numbers of empty squares from which costlier move ordering pays off.
const (
	frontierFrom      = 8  // weigh the frontier and the corners
	shallowSearchFrom = 17 // look a few plies ahead
)

var shallowSearch = style{depth: 5, budget: 100_000, evaluate: evalMobility, genMoves: board.moves}

// rank gives each child a priority for the search. A test ends at the first move that
// beats the threshold, so the best to try is one that is likely to be good and cheap
// to prove so: above all, one that leaves few replies.
func (s *solver) rank(list []child, empties int, hint Square) {
	odd := oddQuarters(list[0].empty() | list[0].move.set())
	for i := range list {
		c := &list[i]
		priority := int(squareValues[c.move&63]) - 64*c.replies.Len() - 80*(c.replies&corners).Len()
		if odd.Has(c.move) {
			priority += 24
		}
		if empties >= frontierFrom {
			held := c.opp & corners
			priority += 26*(c.opp&edges&(held|held.neighbours())).Len() - 8*(c.opp.neighbours()&c.empty()).Len()
		}
		if empties >= shallowSearchFrom {
			l := lookahead{style: &shallowSearch}
			priority -= l.value(c.board, min(2+(empties-shallowSearchFrom)/3, shallowSearch.depth), -2000, 2000) * 3 / 2
			s.nodes += int64(l.nodes)
		}
		if c.move == hint {
			priority = 1 << 20
		}
		c.rank = int32(priority<<6 | i)
	}
}

// takeBest returns the child of the highest rank, and marks it as taken. The low bits
// of a rank are its child's index, so the loop has no branch to mispredict.
func takeBest(list []child) *child {
	top := int32(math.MinInt32)
	for i := range list {
		top = max(top, list[i].rank)
	}
	c := &list[top&63]
	c.rank = math.MinInt32
	return c
}

// squareValues is how desirable each square is, other things being equal.
var squareValues = [64]int8{
	20, 4, 14, 12, 12, 14, 4, 20,
	4, 0, 7, 8, 8, 7, 0, 4,
	14, 7, 12, 10, 10, 12, 7, 14,
	12, 8, 10, 10, 10, 10, 8, 12,
	12, 8, 10, 10, 10, 10, 8, 12,
	14, 7, 12, 10, 10, 12, 7, 14,
	4, 0, 7, 8, 8, 7, 0, 4,
	20, 4, 14, 12, 12, 14, 4, 20,
}
