package othello

import "sync"

// Most nodes lie within a few squares of the end, where it is quicker to try each
// empty square than to list and sort the moves. These functions return bounds as
// [solver.test] does.

// noMove is below every score.
const noMove = -66

// lastFew searches a board with three or more empty squares. It first tries those in
// quarters with an odd number of them, where the mover can also move last.
func (s *solver) lastFew(b board, threshold, empties int) int {
	s.nodes++
	if best := s.tryFew(b, threshold, empties); best != noMove {
		return best
	}
	if best := s.tryFew(b.pass(), -threshold, empties); best != noMove {
		return -best
	}
	return b.score()
}

func (s *solver) tryFew(b board, threshold, empties int) int {
	best, empty := noMove, b.empty()
	odd := oddQuarters(empty)
	for untried := empty & b.opp.neighbours(); untried != 0; {
		pick := untried & odd
		if pick == 0 {
			pick = untried
		}
		sq := pick.first()
		untried &^= sq.set()
		flips := b.flips(sq)
		if flips == 0 {
			continue
		}
		if empties == 3 {
			best = max(best, -s.lastTwo(b.play(sq, flips), -threshold, empty&^sq.set()))
		} else {
			best = max(best, -s.lastFew(b.play(sq, flips), -threshold, empties-1))
		}
		if best > threshold {
			break
		}
	}
	return best
}

// lastTwo searches a board with two empty squares.
func (s *solver) lastTwo(b board, threshold int, empty Set) int {
	s.nodes++
	x, y := empty.first(), (empty & (empty - 1)).first()
	for _, sign := range [...]int{1, -1} { // the mover, then after a pass the opponent
		best := noMove
		fx, fy := b.flips(x), b.flips(y)
		if fx != 0 {
			best = -s.lastOne(b.opp^fx, y)
		}
		if best < threshold && fy != 0 {
			best = max(best, -s.lastOne(b.opp^fy, x))
		}
		if best != noMove {
			return sign * best
		}
		b, threshold = b.pass(), -threshold
	}
	return b.score()
}

// lastOne returns the score of a board on which only sq is empty.
func (s *solver) lastOne(own Set, sq Square) int {
	s.nodes++
	score := 2*own.Len() - 63
	if n := s.flipCounts.count(own, sq); n != 0 {
		return score + 2*n + 1
	}
	if n := s.flipCounts.count(^own, sq); n != 0 {
		return score - 2*n - 1
	}
	if score > 0 {
		return score + 1
	}
	return score - 1
}

// A flipTable holds the number of discs that a move turns along a full line, by its
// place in the line and the mover's discs there.
type flipTable [8][256]uint8

var lastFlipTable = sync.OnceValue(func() *flipTable {
	var t flipTable
	for sq := range Square(8) {
		for own := range Set(256) {
			t[sq][own] = uint8(plainFlips(own&^sq.set(), row1&^own&^sq.set(), sq).Len())
		}
	}
	return &t
})

// count returns the number of discs that own turns by filling the last square.
// The multiplications gather a column or a diagonal into the top byte.
func (t *flipTable) count(own Set, sq Square) int {
	x, y, star := sq&7, sq>>3&7, &stars[sq&63]
	return int(t[x][uint8(own>>(8*y))] +
		t[y][own>>x&fileA*0x0102040810204080>>56] +
		t[x][own&(star.up[2]|star.down[2])*fileA>>56] +
		t[x][own&(star.up[3]|star.down[3])*fileA>>56])
}

// oddQuarters returns the quarters of the board with an odd number of empty squares.
func oddQuarters(empty Set) Set {
	empty ^= empty >> 1
	empty ^= empty >> 2
	empty ^= empty >> 8
	empty ^= empty >> 16
	return empty & 0x0000001100000011 * 0x0f0f0f0f
}
