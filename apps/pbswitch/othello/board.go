package othello

import "math/bits"

// A board is a position as the player to move sees it. The searches work on
// boards, which fit in two registers.
type board struct{ own, opp Set }

func (b board) empty() Set  { return ^(b.own | b.opp) }
func (b board) pass() board { return board{b.opp, b.own} }

func (b board) moves() Set { return findMoves(b.own, b.opp) }

// flips returns the discs turned by a move on an empty square.
func (b board) flips(sq Square) Set { return findFlips(b.own, b.opp, sq) }

// play returns the board as the opponent sees it after a move.
func (b board) play(sq Square, flips Set) board {
	return board{b.opp ^ flips, b.own ^ flips | sq.set()}
}

// score returns the result of a game that ends here.
func (b board) score() int {
	own, opp := b.own.Len(), b.opp.Len()
	switch {
	case own > opp:
		return 64 - 2*opp
	case own < opp:
		return 2*own - 64
	}
	return 0
}

// hash mixes every square into the high bits.
func (b board) hash() uint64 {
	h := uint64(b.own)*0x9e3779b97f4a7c15 + bits.RotateLeft64(uint64(b.opp)*0xc2b2ae3d27d4eb4f, 32)
	return (h ^ h>>29) * 0xbf58476d1ce4e5b9
}
