package player_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps/poptris/internal/player"
	"github.com/lorraine/lorraine/apps/poptris/internal/rules"
)

// play returns a game from level 9, once it is over or has so many lines.
func play(seed uint64, height, lines int, dt time.Duration) *rules.Game {
	g, p := rules.New(rules.MaxLevel, height, rand.New(rand.NewPCG(seed, 0))), player.Player{}
	moves := map[player.Key]func() rules.Events{player.Left: g.Left, player.Right: g.Right, player.Rotate: g.Rotate, player.Drop: g.Drop}
	for !g.Over && g.Lines < lines {
		g.Advance(dt)
		if key := p.Play(g, dt); key != player.None {
			moves[key]()
		}
	}
	return g
}

func TestItDigsThroughRubble(t *testing.T) {
	for seed := range uint64(2) {
		g := play(seed, 5, 40, time.Second/60)
		assert.False(t, g.Over, "seed %d", seed)
		assert.Equal(t, rules.Row{}, g.Well[rules.Rows/2], "seed %d", seed)
	}
}

// BenchmarkThousandLines plays each game with another seed, at PAL's rate, where
// a shape falls furthest between two keys.
func BenchmarkThousandLines(b *testing.B) {
	for seed := uint64(0); b.Loop(); seed++ {
		g := play(seed, 0, 1000, 20032*time.Microsecond)
		require.False(b, g.Over, "seed %d is lost after %d lines", seed, g.Lines)
	}
}
