package othello

// xSquares are b2, g2, b7 and g7. A disc there tends to give away the corner.
const xSquares Set = 0x0042000000004200

var (
	average = style{depth: 2, budget: 2_000, noise: 8, evaluate: evalGreedy, genMoves: board.moves}
	strong  = style{depth: 3, budget: 20_000, noise: 45, evaluate: evalMobility, genMoves: movesAvoidingXSquares}
)

// lead returns how many more of the given squares the player to move holds.
func (b board) lead(squares Set) int { return (b.own & squares).Len() - (b.opp & squares).Len() }

// risky returns the squares beside the empty corners.
func (b board) risky() Set { return (b.empty() & corners).neighbours() }

// evalGreedy is Average's evaluation. Its flaw is that it values every disc, and edge
// discs more, even beside an empty corner.
func evalGreedy(b board) int {
	return 4*b.lead(^Set(0)) + 12*b.lead(edges) + 150*b.lead(corners) - 60*b.lead(b.risky()&xSquares)
}

// evalMobility is Strong's evaluation: have moves, leave the frontier to the opponent,
// and gather discs that cannot be turned.
func evalMobility(b board) int {
	empty, risky := b.empty(), b.risky()
	own, opp := b.moves(), b.pass().moves()
	return mobility(own&^risky) - mobility(opp&^risky) +
		6*((own&risky).Len()-(opp&risky).Len()) +
		40*((own&corners).Len()-(opp&corners).Len()) -
		8*b.lead(empty.neighbours()) +
		100*b.lead(corners) -
		70*b.lead(risky&xSquares) -
		20*b.lead(risky&edges) +
		20*(anchored(b.own).Len()-anchored(b.opp).Len())
}

// mobility is the value of having a set of moves, of which the first few count most.
func mobility(moves Set) int {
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

// movesAvoidingXSquares leaves out the X-squares beside empty corners, unless there is
// no other move. Strong assumes this of its opponent too, which is its flaw.
func movesAvoidingXSquares(b board) Set {
	moves := b.moves()
	if safe := moves &^ (b.risky() & xSquares); safe != 0 {
		return safe
	}
	return moves
}
