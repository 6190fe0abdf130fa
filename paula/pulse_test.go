package paula

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestVectorPulseMatchesItsTwin(t *testing.T) {
	random, rows := rand.New(rand.NewPCG(1, 2)), &stageFor(A1200, false).rows
	var fast, plain pulses
	for n := range 100 {
		steps := make([]step, n)
		for i := range steps {
			steps[i] = step{random.Uint32(), random.Int32N(1<<15) - 1<<14}
		}
		addPulses(&fast, rows, steps)
		addPulsesGo(&plain, rows, steps)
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
