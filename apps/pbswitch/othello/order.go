package othello

import "math"

// The numbers of empty squares from which dearer ways to rank moves pay.
const (
	shapeFrom = 8  // weigh the frontier and the corners
	scoutFrom = 17 // look a few plies ahead
)

var scout = style{depth: 5, budget: 100_000, judge: judgeMobility, consider: board.moves}

// rank marks the children in the order in which to test them. A test ends at the
// first move that clears the bar, so the best to try is one that is likely to be
// good and cheap to prove so: above all, one that leaves few replies.
func (s *solver) rank(list []child, empties int, hint Square) {
	odd := oddQuarters(list[0].empty() | list[0].move.set())
	for i := range list {
		c := &list[i]
		merit := int(worth[c.move&63]) - 64*c.replies.Len() - 80*(c.replies&corners).Len()
		if odd.Has(c.move) {
			merit += 24
		}
		if empties >= shapeFrom {
			held := c.opp & corners
			merit += 26*(c.opp&edges&(held|held.around())).Len() - 8*(c.opp.around()&c.empty()).Len()
		}
		if empties >= scoutFrom {
			l := lookahead{style: &scout}
			merit -= l.value(c.board, min(2+(empties-scoutFrom)/3, scout.depth), -2000, 2000) * 3 / 2
			s.nodes += int64(l.nodes)
		}
		if c.move == hint {
			merit = 1 << 20
		}
		c.rank = int32(merit<<6 | i)
	}
}

// takeBest returns the child of the highest rank, and strikes it off. A rank
// ends in its child's index, so the loop has no branch to mispredict.
func takeBest(list []child) *child {
	top := int32(math.MinInt32)
	for i := range list {
		top = max(top, list[i].rank)
	}
	c := &list[top&63]
	c.rank = math.MinInt32
	return c
}

// worth is how desirable each square is, other things being equal.
var worth = [64]int8{
	20, 4, 14, 12, 12, 14, 4, 20,
	4, 0, 7, 8, 8, 7, 0, 4,
	14, 7, 12, 10, 10, 12, 7, 14,
	12, 8, 10, 10, 10, 10, 8, 12,
	12, 8, 10, 10, 10, 10, 8, 12,
	14, 7, 12, 10, 10, 12, 7, 14,
	4, 0, 7, 8, 8, 7, 0, 4,
	20, 4, 14, 12, 12, 14, 4, 20,
}
