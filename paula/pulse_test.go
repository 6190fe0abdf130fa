package paula

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestVectorPulseMatchesItsTwin(t *testing.T) {
	random, rows := rand.New(rand.NewPCG(1, 2)), &stageFor(A1200, false).rows
	var fast, plain [2 * taps]float32
	for range 5000 {
		at, pair := random.IntN(taps), (*[2]row)(rows[random.IntN(phases):])
		earlier, later := float32(random.NormFloat64()), float32(random.NormFloat64())
		addPulse((*row)(fast[at:]), pair, earlier, later)
		addPulseGo((*row)(plain[at:]), pair, earlier, later)
	}
	require.Equal(t, plain, fast)
}

// BenchmarkBuildStage times the table that a program's first chip waits for.
func BenchmarkBuildStage(b *testing.B) {
	var s stage
	for b.Loop() {
		s.build(A500, true)
	}
}
