package othello

// xSquares are b2, g2, b7 and g7. A disc there tends to give away the corner.
const xSquares Set = 0x0042000000004200

var (
	average = style{depth: 2, budget: 2_000, caprice: 8, judge: judgeGreedily, consider: board.moves}
	strong  = style{depth: 3, budget: 20_000, caprice: 45, judge: judgeMobility, consider: orthodoxMoves}
)

// lead returns how many more of the given squares the player to move holds.
func (b board) lead(squares Set) int { return (b.own & squares).Len() - (b.opp & squares).Len() }

// risky returns the squares beside the empty corners.
func (b board) risky() Set { return (b.empty() & corners).around() }

// judgeGreedily is Average's view. Its flaw is that every disc is welcome, and
// one on an edge the more so, even beside an empty corner.
func judgeGreedily(b board) int {
	return 4*b.lead(^Set(0)) + 12*b.lead(edges) + 150*b.lead(corners) - 60*b.lead(b.risky()&xSquares)
}

// judgeMobility is Strong's view: have moves, leave the frontier to the
// opponent, and gather discs that cannot be turned.
func judgeMobility(b board) int {
	empty, risky := b.empty(), b.risky()
	own, opp := b.moves(), b.pass().moves()
	return freedom(own&^risky) - freedom(opp&^risky) +
		6*((own&risky).Len()-(opp&risky).Len()) +
		40*((own&corners).Len()-(opp&corners).Len()) -
		8*b.lead(empty.around()) +
		100*b.lead(corners) -
		70*b.lead(risky&xSquares) -
		20*b.lead(risky&edges) +
		20*(anchored(b.own).Len()-anchored(b.opp).Len())
}

// freedom is the worth of a choice of moves, of which the first few count most.
func freedom(moves Set) int {
	n := moves.Len()
	return 500 * n / (n + 10)
}

// anchored returns the discs joined to a corner along an edge.
func anchored(discs Set) Set {
	held := discs & corners
	for last := Set(0); held != last; {
		last = held
		held |= discs & ((held&^fileH<<1|held&^fileA>>1)&(row1|row8) | (held<<8|held>>8)&(fileA|fileH))
	}
	return held
}

// orthodoxMoves is Strong's flaw: it will not think of an X-square beside an
// empty corner while there is any other move, for itself or for its opponent.
func orthodoxMoves(b board) Set {
	moves := b.moves()
	if safe := moves &^ (b.risky() & xSquares); safe != 0 {
		return safe
	}
	return moves
}
