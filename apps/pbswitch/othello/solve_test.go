package othello

import (
	"context"
	"testing"
	"unsafe"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// checkSolution holds both the score and the move to the slow search.
func checkSolution(t require.TestingT, b board) {
	got, err := solve(context.Background(), b)
	require.NoError(t, err)
	require.Equal(t, got.Score, slowScore(b, got.Score-1, got.Score+1), Position{board: b})
	if slowMoves(b) == 0 {
		require.Equal(t, Pass, got.Move)
		return
	}
	require.True(t, slowMoves(b).Has(got.Move))
	require.Equal(t, -got.Score, slowScore(slowPlay(b, got.Move), -got.Score-1, -got.Score+1))
}

func TestSolveGames(t *testing.T) {
	most := 12
	if testing.Short() {
		most = 9
	}
	for empties := range most + 1 {
		for seed := range uint64(4 * (13 - empties)) {
			checkSolution(t, reached(empties, Level(1+seed%2), seed).board)
		}
	}
}

func TestSolveAnyBoard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for _, b := range rapid.SliceOfN(anyBoard(0, 7), 5, 5).Draw(t, "boards") {
			checkSolution(t, b)
		}
	})
	checkSolution(t, board{})
	checkSolution(t, board{own: squares(t, "a1"), opp: squares(t, "b1")})
}

// Too deep for the slow search, a score must at least hold along its own line of
// play, down to where the other tests vouch for it.
func TestSolveHoldsItsScore(t *testing.T) {
	p := reached(shallowSearchFrom, Strong, 3)
	first, err := Solve(t.Context(), p)
	require.NoError(t, err)
	mover := p.Turn()
	for want := first.Score; !p.Over(); want = -want {
		s, err := Solve(t.Context(), p)
		require.NoError(t, err)
		require.Equal(t, want, s.Score)
		p, _ = p.Play(s.Move)
	}
	assert.Equal(t, first.Score, p.Score(mover))
}

// fuse is a context that is cancelled once it has been asked often enough.
type fuse struct {
	context.Context
	left int
}

func (f *fuse) Err() error {
	f.left--
	if f.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestSolveCanBeCancelled(t *testing.T) {
	for _, length := range []int{0, 1, 60} {
		s, err := Solve(&fuse{t.Context(), length}, Start())
		require.ErrorIs(t, err, context.Canceled)
		assert.Zero(t, s)
	}
}

func TestTableSize(t *testing.T) {
	size := func(empties int) int { return len(newTable(empties).buckets) * int(unsafe.Sizeof([2]entry{})) }
	assert.Less(t, size(perfectFrom), 512<<10)
	assert.Less(t, size(64), 13<<20)
}

func TestStableDiscsNeverTurn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := anyBoard(1, 30).Draw(t, "board")
		held := stable(b.own, b.opp)
		for sq := range b.empty().All() { // either colour may fill any square
			if rapid.Bool().Draw(t, "ours") {
				b = slowPlay(b, sq).pass()
			} else {
				b = slowPlay(b.pass(), sq)
			}
			require.Equal(t, held, held&b.own)
		}
	})
	wedge := squares(t, "a1", "b1", "c1", "a2", "b2", "a3")
	assert.Equal(t, wedge, stable(wedge|squares(t, "e1", "d4"), 0))
	assert.Equal(t, squares(t, "d1"), stable(squares(t, "d1"), row1&^squares(t, "d1")))
}

func TestOddQuarters(t *testing.T) {
	assert.Equal(t, Set(0x0f0f0f0f_f0f0f0f0), oddQuarters(squares(t, "a1", "d4", "e4", "a5", "b6", "d8")))
}
