package player

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/paula"
)

func TestALongRestDelaysNoNote(t *testing.T) {
	random, s := rand.New(rand.NewPCG(1, 1)), newStudio(paula.PAL, always(t, 7), Options{})
	s.chip.SetDeaf(true)
	s.Play()
	var checked int
	for range 20000 {
		switch random.IntN(60) {
		case 0:
			s.PlayFrom(random.IntN(waltz.Places))
		case 1:
			s.SetOptions(Options{Tempo: []waltz.Tempo{waltz.MinTempo, waltz.MaxTempo}[random.IntN(2)]})
		}
		s.field()
		for i := range s.voices {
			if v := &s.voices[i]; len(v.notes) > 0 && v.notes[0].played == 0 {
				require.True(t, v.started)
				require.LessOrEqual(t, v.written, v.notes[0].start)
				checked++
			}
		}
	}
	require.Greater(t, checked, 100)
}
