package review_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps/pbswitch/internal/match"
	"github.com/lorraine/lorraine/apps/pbswitch/internal/review"
	"github.com/lorraine/lorraine/apps/pbswitch/othello"
)

// lead finds your final lead by trying every move, which only the last few allow.
func lead(t *testing.T, g match.Game) int {
	p := g.Position()
	if p.Over() {
		return p.Score(othello.Black)
	}
	var made []othello.Square
	for move := range g.History() {
		made = append(made, move.Square)
	}
	var leads []int
	for sq := range othello.Pass + 1 {
		if _, legal := p.Play(sq); legal {
			next, err := g.Deal().Replay(append(made, sq)...)
			require.NoError(t, err)
			leads = append(leads, lead(t, next))
		}
	}
	if g.Turn() == match.You {
		return slices.Max(leads)
	}
	return slices.Min(leads)
}

func TestVerdicts(t *testing.T) {
	for seed := range uint64(6) {
		m := match.New(match.Options{PlayColour: match.Color4, FirstMove: match.Color4}, rand.New(rand.NewPCG(seed, 0)))
		for m.NextGame(); m.Game().Turn() != match.Nobody; {
			_, err := m.Play(m.Game().Choose(map[match.Side]othello.Level{match.You: othello.Frivolous, match.Me: othello.Strong}[m.Game().Turn()]))
			require.NoError(t, err)
		}
		r := review.New(m.Game()).Solve()
		require.Len(t, r, 1+len(m.Game().Transcript())/2)
		for i, s := range r {
			assert.LessOrEqual(t, len(r.Verdict(i)), 45, "it fits the message line")
			assert.Equal(t, i >= 44, s.Solved)
			if i >= 55 {
				assert.Equal(t, lead(t, s.Game), s.Lead, "seed %d, move %d", seed, i)
			}
			if r.Loss(i) > 0 {
				assert.Equal(t, match.You, s.Move.By, "level 3 makes no error in the ending")
				assert.Less(t, s.Lead, r[i-1].Lead)
				assert.Equal(t, i, r.NextError(i-1))
			}
		}
	}
}
