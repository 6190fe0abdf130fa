package othello

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// A style is a way of playing the middle game: how far a player searches, how it
// evaluates a board, and which moves it considers.
type style struct {
	depth    int             // plies, at most
	budget   int             // nodes for one move
	noise    int             // the largest random bonus added to a move's value
	evaluate func(board) int // the value of a board to the player to move
	genMoves func(board) Set // the moves to search; never empty if there is a legal move
}

// The values of finished games.
const (
	winValue = 1 << 20 // outweighs any evaluation
	perDisc  = 1 << 8  // outweighs any noise
	infinity = 2 * winValue
)

// A lookahead is one alpha-beta search in some style.
type lookahead struct {
	*style
	nodes int
}

// A candidate is a move under consideration.
type candidate struct {
	next  board
	move  Square
	bonus int // random; at the root only
	value int // the static evaluation of next, for sorting moves below the root
}

// choose searches ever deeper until the depth or the budget is reached.
func (s *style) choose(b board, rng *rand.PCG) (move Square, nodes int64) {
	var list []candidate
	for sq := range s.genMoves(b).All() {
		bonus := int(rng.Uint64() % uint64(s.noise+1))
		list = append(list, candidate{next: b.play(sq, b.flips(sq)), move: sq, bonus: bonus})
	}
	l := lookahead{style: s}
	for depth := 1; depth <= s.depth && !l.outOfBudget() && len(list) > 1; depth++ {
		l.promoteBest(list, depth)
	}
	return list[0].move, int64(l.nodes)
}

func (l *lookahead) outOfBudget() bool { return l.nodes >= l.budget }

// promoteBest searches to a depth and moves the best candidate to the front. The
// previous best is searched first, so an iteration that the budget cuts short still
// counts.
func (l *lookahead) promoteBest(list []candidate, depth int) {
	best := -infinity
	for i, c := range list {
		value := c.bonus - l.value(c.next, depth-1, -infinity, c.bonus-best)
		if l.outOfBudget() {
			return
		}
		if value > best {
			best = value
			copy(list[1:], list[:i])
			list[0] = c
		}
	}
}

// value returns what b is worth to the player to move, or a bound on it if that
// lies outside alpha to beta. Once the budget is spent it means nothing.
func (l *lookahead) value(b board, depth, alpha, beta int) int {
	if l.outOfBudget() {
		return 0
	}
	l.nodes++
	yield()
	if depth == 0 && b.own != 0 && b.empty() != 0 {
		return l.evaluate(b)
	}
	moves := l.genMoves(b)
	if moves == 0 {
		if b.pass().moves() == 0 {
			return cmp.Compare(b.score(), 0)*winValue + b.score()*perDisc
		}
		return -l.value(b.pass(), depth, -beta, -alpha)
	}
	var buffer [24]candidate
	list := buffer[:0]
	for sq := range moves.All() {
		list = append(list, candidate{next: b.play(sq, b.flips(sq))})
	}
	if depth > 1 { // nearer the leaves, sorting costs more than it saves
		for i := range list {
			list[i].value = l.evaluate(list[i].next)
		}
		l.nodes = min(l.nodes+len(list), l.budget)
		slices.SortStableFunc(list, func(a, b candidate) int { return a.value - b.value })
	}
	for _, c := range list {
		alpha = max(alpha, -l.value(c.next, depth-1, -beta, -alpha))
		if alpha >= beta {
			break
		}
	}
	return alpha
}
