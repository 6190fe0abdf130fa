package othello

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func squares(t testing.TB, names ...string) (s Set) {
	t.Helper()
	for _, name := range names {
		sq, err := ParseSquare(name)
		require.NoError(t, err)
		s |= sq.set()
	}
	return s
}

func TestSquareNames(t *testing.T) {
	assert.Equal(t, "a1 h1 a8 h8 pass", fmt.Sprint(Square(0), Square(7), Square(56), Square(63), Pass))
	for sq := range Pass + 1 {
		got, err := ParseSquare(sq.String())
		require.NoError(t, err)
		assert.Equal(t, sq, got)
	}
	assert.Equal(t, SquareAt(3, 2).set(), squares(t, "D3"))
	for _, name := range []string{"", "a", "a0", "a9", "i1", "1a", "a11", "é"} {
		_, err := ParseSquare(name)
		assert.ErrorContains(t, err, "not a square", name)
	}
}

func TestSet(t *testing.T) {
	s := squares(t, "h8", "a1", "d3")
	assert.Equal(t, []Square{0, 19, 63}, slices.Collect(s.All()))
	assert.False(t, s.Has(Pass))
	assert.Equal(t, squares(t, "g1", "g2", "h2", "a7", "b7", "b8"), squares(t, "h1", "a8").neighbours())
}

func TestStart(t *testing.T) {
	p := Start()
	assert.Equal(t, Black, p.Turn())
	assert.Equal(t, squares(t, "e4", "d5"), p.Discs(Black))
	assert.Equal(t, squares(t, "d4", "e5"), p.Discs(White))
	assert.Equal(t, squares(t, "d3", "c4", "f5", "e6"), p.Moves())
	assert.Equal(t, squares(t, "e3", "f4", "c5", "d6"), p.WithTurn(White).Moves())
	assert.Equal(t, p.Discs(Black), p.WithTurn(White).Discs(Black))
}

func TestIllegalMovesChangeNothing(t *testing.T) {
	for _, sq := range []Square{0, SquareAt(3, 3), SquareAt(4, 3), Pass, Pass + 19, 255} {
		p, legal := Start().Play(sq)
		assert.False(t, legal, sq)
		assert.Equal(t, Start(), p)
		assert.Zero(t, p.Flips(sq))
	}
}

func TestPassThenWipeOut(t *testing.T) {
	p, err := NewPosition(squares(t, "a1"), squares(t, "b1"), White)
	require.NoError(t, err)
	assert.False(t, p.Over())
	for _, move := range []Square{Pass, SquareAt(2, 0)} {
		var legal bool
		p, legal = p.Play(move)
		require.True(t, legal)
	}
	assert.True(t, p.Over())
	assert.Equal(t, 64, p.Score(Black))
	assert.Equal(t, -64, p.Score(White))
}

func TestTwoDiscsOnASquare(t *testing.T) {
	_, err := NewPosition(squares(t, "a1", "c2"), squares(t, "c2"), Black)
	assert.ErrorContains(t, err, "c2 is both")
}

// leafCounts are the published sizes of the game tree from depth 1, a pass
// being a move and a finished game a leaf.
var leafCounts = []int{4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288, 24571284, 212258800}

func leaves(p Position, depth int) (n int) {
	moves := p.Moves()
	switch {
	case depth == 1:
		return max(moves.Len(), 1)
	case p.Over():
		return 1
	case moves == 0:
		next, _ := p.Play(Pass)
		return leaves(next, depth-1)
	}
	for sq := range moves.All() {
		next, _ := p.Play(sq)
		n += leaves(next, depth-1)
	}
	return n
}

func TestLeafCounts(t *testing.T) {
	depths := 10 // the first with both passes and finished games inside the tree
	if testing.Short() {
		depths = 8
	}
	for i, want := range leafCounts[:depths] {
		assert.Equal(t, want, leaves(Start(), i+1))
	}
}

func BenchmarkLeafCount(b *testing.B) {
	for b.Loop() {
		require.Equal(b, leafCounts[10], leaves(Start(), 11))
	}
	b.ReportMetric(float64(leafCounts[10]), "leaves")
}

func TestKernelsFollowTheRules(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for _, b := range rapid.SliceOfN(anyBoard(0, 50), 10, 10).Draw(t, "boards") {
			moves := slowMoves(b)
			require.Equal(t, moves, b.moves())
			require.Equal(t, moves, plainMoves(b.own, b.opp))
			for sq := range b.empty().All() {
				require.Equal(t, slowFlips(b, sq), b.flips(sq))
				require.Equal(t, slowFlips(b, sq), plainFlips(b.own, b.opp, sq))
			}
			// The last child is spare, and has to be left alone.
			var want []child
			for sq := range moves.All() {
				want = append(want, child{board: slowPlay(b, sq), replies: slowMoves(slowPlay(b, sq)), move: sq})
			}
			want = append(want, child{})
			for _, fill := range []func(own, opp, moves Set, list []child){expand, plainExpand} {
				got := make([]child, len(want))
				fill(b.own, b.opp, moves, got)
				require.Equal(t, want, got)
			}
		}
	})
}
