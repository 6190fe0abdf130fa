package main

import (
	"math/rand/v2"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/narrator"
	"github.com/lorraine/lorraine/narrator/internal/score"
	"github.com/lorraine/lorraine/narrator/internal/speaker"
)

func TestSavingLosesNothing(t *testing.T) {
	want, err := os.ReadFile("../speaker/clear.go")
	require.NoError(t, err)
	got, err := source(narrator.Clear, &speaker.Clear)
	require.NoError(t, err)
	assert.Equal(t, string(want), string(got))
}

func TestTheSearchFindsEachSoundsBest(t *testing.T) {
	s, m := &speaker.Targets{Inherent: 100, Voicing: 50}, &speaker.Targets{Inherent: 100, Lift: 0.1}
	_, sounds := groups(&speaker.Speaker{Sounds: map[string]*speaker.Targets{"S": s, "M": m}})
	phones := []score.Phone{{Code: "_"}, {Code: "S"}, {Code: "AA"}, {Code: "AA"}, {Code: "M"}, {Code: "_"}}
	square := func(x float64) float64 { return x * x }
	f := &fitter{rng: rand.New(rand.NewPCG(1, 1))}
	for range 2000 {
		f.try(func() ([]score.Phone, []float64) {
			return phones, []float64{0, square((s.Inherent-120)/20) + square(s.Voicing-49), 0, 0, -m.Inherent, 0}
		}, sounds, 0.3)
	}
	assert.InDelta(t, 120, s.Inherent, 2)
	assert.InDelta(t, 49, s.Voicing, 0.2)
	assert.InDelta(t, 162, m.Inherent, 1, "as far as its freedom goes")
	assert.Equal(t, speaker.Targets{Inherent: m.Inherent, Lift: 0.1}, *m, "the rest is not fitted")
}
