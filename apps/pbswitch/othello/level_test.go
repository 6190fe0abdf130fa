package othello

import (
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

var levels = []Level{Frivolous, Average, Strong}

// A player picks a move on a board that has one.
type player func(b board, seed uint64) Square

func (l Level) play(b board, seed uint64) Square { return Choose(Position{board: b}, l, seed) }

// byRule is a player who looks no further than the board after its own move.
func byRule(merit func(before, after board) int) player {
	return func(b board, _ uint64) Square {
		of := func(sq Square) int { return merit(b, b.play(sq, b.flips(sq)).pass()) }
		return slices.MaxFunc(slices.Collect(b.moves().All()), func(x, y Square) int { return of(x) - of(y) })
	}
}

// A beginner has heard that corners are good, and otherwise grabs discs.
var beginner = byRule(func(_, after board) int { return 100*after.lead(corners) + after.own.Len() })

// An initiate has learned to play quietly, leave few moves and guard the corners.
var initiate = byRule(func(before, after board) int {
	replies := after.pass().moves()
	return 100*after.lead(corners) - 60*(replies&corners).Len() - 30*(after.own&^before.own&before.risky()).Len() -
		4*replies.Len() + 2*after.moves().Len() - 2*(after.own&after.empty().neighbours()).Len()
})

// match returns first's percentage of the points over pairs of games, each pair
// from a random opening with the colours swapped.
func match(first, second player, games int) int {
	points := 0
	for game := range games {
		colour, seed := Colour(game%2), uint64(game/2)
		p := reached(54, Frivolous, seed)
		for !p.Over() {
			move := Pass
			switch {
			case p.Moves() == 0:
			case p.Turn() == colour:
				move = first(p.board, seed)
			default:
				move = second(p.board, seed)
			}
			p, _ = p.Play(move)
		}
		points += 1 + max(-1, min(p.Score(colour), 1))
	}
	return 50 * points / games
}

func TestLevelsRise(t *testing.T) {
	games := 200
	if testing.Short() {
		games = 40
	}
	assert.GreaterOrEqual(t, match(beginner, Frivolous.play, games), 70)
	assert.GreaterOrEqual(t, match(Average.play, Frivolous.play, games), 80)
	assert.GreaterOrEqual(t, match(Strong.play, Average.play, games/5), 80)
}

func TestAverageCanBeLearned(t *testing.T) {
	assert.LessOrEqual(t, match(beginner, Average.play, 100), 30)
	assert.GreaterOrEqual(t, match(initiate, Average.play, 100), 60)
}

// Strong's flaw shows where the way to win is through an X-square.
func TestStrongOverlooksSacrifices(t *testing.T) {
	p := reached(perfectFrom+1, Strong, 84)
	best, err := Solve(t.Context(), p)
	require.NoError(t, err)
	require.True(t, (p.board.risky() & xSquares).Has(best.Move))
	require.Positive(t, best.Score)
	next, _ := p.Play(Choose(p, Strong, 1))
	reply, err := Solve(t.Context(), next)
	require.NoError(t, err)
	assert.Positive(t, reply.Score, "the win is thrown away")
}

func TestStrongIsPerfectFromSixteen(t *testing.T) {
	for seed := range uint64(2) {
		p := reached(16, Strong, seed)
		best, err := Solve(t.Context(), p)
		require.NoError(t, err)
		mover := p.Turn()
		for !p.Over() {
			p, _ = p.Play(Choose(p, Strong, seed))
		}
		assert.Equal(t, best.Score, p.Score(mover))
	}
}

func TestChooseIsLegalAndWithinItsWork(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := Position{board: anyBoard(0, 64).Draw(t, "board")}
		for level := range Level(5) {
			move, nodes := choose(p.board, level, rapid.Uint64().Draw(t, "seed"))
			_, legal := p.Play(move)
			require.True(t, legal)
			if level < Strong || p.Empty().Len() > perfectFrom {
				require.LessOrEqual(t, nodes, int64(Work(p, level)))
			}
		}
	})
}

func TestWorkCoversEndings(t *testing.T) {
	for empties := range perfectFrom + 1 {
		for seed := range uint64(1 + perfectFrom - empties) {
			p := reached(empties, Frivolous, seed)
			_, nodes := choose(p.board, Strong, seed)
			assert.LessOrEqual(t, nodes, int64(Work(p, Strong)), p)
		}
	}
}

func TestBudgetCutsTheSearchShort(t *testing.T) {
	hurried := strong
	hurried.depth, hurried.budget = 30, 500
	b := reached(40, Average, 1).board
	move, nodes := hurried.choose(b, rand.NewPCG(1, 1))
	assert.True(t, b.moves().Has(move))
	assert.EqualValues(t, hurried.budget, nodes)
}

func TestPlayVariesWithTheSeed(t *testing.T) {
	for _, level := range levels {
		seen := map[Position]bool{}
		for seed := range uint64(50) {
			seen[reached(44, level, seed)] = true
		}
		assert.GreaterOrEqual(t, len(seen), 45, level)
	}
}

// Recordings replay only while this holds, on every processor.
func TestPlayIsTheSameEverywhere(t *testing.T) {
	h := fnv.New64a()
	for _, level := range levels {
		for p := Start(); !p.Over(); {
			move, nodes := choose(p.board, level, 1993)
			_, err := fmt.Fprintln(h, move, nodes, Work(p, level))
			require.NoError(t, err)
			p, _ = p.Play(move)
		}
	}
	assert.Equal(t, "4b7839c89ed5b3ff", fmt.Sprintf("%016x", h.Sum64()))
}

// BenchmarkStrongMove times every move of 200 games against level 1, whose loose
// play leaves the hardest endings.
func BenchmarkStrongMove(b *testing.B) {
	var times []time.Duration
	var share float64
	timed := func(on board, seed uint64) Square {
		began := time.Now()
		move, nodes := choose(on, Strong, seed)
		times = append(times, time.Since(began))
		if on.moves().Len() > 1 {
			share = max(share, float64(nodes)/float64(Work(Position{board: on}, Strong)))
		}
		return move
	}
	for b.Loop() {
		match(timed, Frivolous.play, 200)
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(times[len(times)-1].Seconds()*1000, "slowest-ms")
	b.ReportMetric(100*share, "most-%-of-Work")
}

// BenchmarkRulesOfThumb plays the model beginner and initiate, 200 games each.
func BenchmarkRulesOfThumb(b *testing.B) {
	for b.Loop() {
		for _, level := range levels {
			b.ReportMetric(float64(match(beginner, level.play, 200)), fmt.Sprintf("beginner-%%-v-%d", level))
			b.ReportMetric(float64(match(initiate, level.play, 200)), fmt.Sprintf("initiate-%%-v-%d", level))
		}
	}
}
