package othello

import "math/bits"

// The inner loops of every search. kernel_amd64.s has a vector twin of each
// plain function, which gives the same answers.

// plainMoves returns the legal moves, in plain Go.
func plainMoves(own, opp Set) Set {
	inner := opp &^ (fileA | fileH) // runs that stop here cannot wrap round
	ends := runEnds(own, inner, 1) | runEnds(own, opp, 8) | runEnds(own, inner, 7) | runEnds(own, inner, 9)
	return ends &^ (own | opp)
}

// runEnds returns the squares just past each run of opp that starts beside
// own, both ways along the line whose squares are step apart.
func runEnds(own, opp Set, step uint) Set {
	up, down := opp&(own<<step), opp&(own>>step)
	for range 5 {
		up, down = up|opp&(up<<step), down|opp&(down>>step)
	}
	return up<<step | down>>step
}

// A star is the eight rays that leave a square: four towards higher squares
// and four towards lower ones, with steps of 1, 8, 9 and 7.
type star struct{ up, down [4]Set }

var stars = func() (stars [64]star) {
	ray := func(sq Square, dx, dy int) (s Set) {
		for x, y := sq.Column()+dx, sq.Row()+dy; x >= 0 && x < 8 && y >= 0 && y < 8; x, y = x+dx, y+dy {
			s |= SquareAt(x, y).set()
		}
		return s
	}
	for sq := range Pass {
		for i, d := range [4][2]int{{1, 0}, {0, 1}, {1, 1}, {-1, 1}} {
			stars[sq].up[i], stars[sq].down[i] = ray(sq, d[0], d[1]), ray(sq, -d[0], -d[1])
		}
	}
	return stars
}()

// plainFlips returns the discs turned by a move on an empty square, in plain Go.
func plainFlips(own, opp Set, sq Square) Set {
	s := &stars[sq&63]
	return flipsUp(own, opp, s.up[0]) | flipsUp(own, opp, s.up[1]) |
		flipsUp(own, opp, s.up[2]) | flipsUp(own, opp, s.up[3]) |
		flipsDown(own, opp, s.down[0]) | flipsDown(own, opp, s.down[1]) |
		flipsDown(own, opp, s.down[2]) | flipsDown(own, opp, s.down[3])
}

// flipsUp finds the first square of a rising ray that is not the opponent's.
// If it is the mover's, all before it turn.
func flipsUp(own, opp, ray Set) Set {
	stops := ray &^ opp
	stop := stops & -stops & own
	if stop == 0 {
		ray = 0
	}
	return (stop - 1) & ray
}

// flipsDown is flipsUp for a falling ray, whose first square is its highest.
func flipsDown(own, opp, ray Set) Set {
	stop := Set(1) << ((bits.Len64(uint64(ray&^opp|1)) - 1) & 63) & own & ray
	return -stop << 1 & ray
}

// A child is the board after a move, with the replies to it.
type child struct {
	board
	replies Set
	move    Square
	rank    int32 // left for the search to fill in
}

// plainExpand fills a child for each of the moves, in reading order. The list
// has to be long enough, which the vector twin does not check.
func plainExpand(own, opp, moves Set, list []child) {
	for i := 0; moves != 0; i, moves = i+1, moves&(moves-1) {
		c := &list[i]
		c.move = moves.first()
		c.board = board{own, opp}.play(c.move, plainFlips(own, opp, c.move))
		c.replies = plainMoves(c.own, c.opp)
	}
}
