package player

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/paula"
)

func TestPlayFromAPlace(t *testing.T) {
	s := newStudio(paula.PAL, always(t, 8), Options{})
	s.PlayFrom(15)
	s.assertPlays(t, 0, 15)
	s.assertPlays(t, 1, 16)
	for place, bar := range map[int]int{-1: 1, waltz.Places: waltz.Bars} {
		s.PlayFrom(place)
		assert.Equal(t, bar, s.State().Bar)
	}
}

func TestPlayBarStopsAtThatBar(t *testing.T) {
	s := newStudio(paula.PAL, always(t, 7), Options{})
	s.PlayBar(4)
	s.assertPlays(t, 0, 4)
	s.run(0.2)
	assert.True(t, s.Idle())
	assert.Equal(t, 5, s.State().Bar)

	s.PlayBar(4)
	s.Continue()
	s.run(1.5 * barSeconds)
	assert.Equal(t, 6, s.State().Bar, "Continue goes on past it")

	s.PlayBar(4)
	s.Load(always(t, 8))
	assert.False(t, s.Playing(), "one bar does not start a new waltz")
}

func TestTheTempoChangesInMidBar(t *testing.T) {
	s := newStudio(paula.PAL, always(t, 7), Options{Tempo: 2 * waltz.DefaultTempo})
	s.Play()
	s.run(0.75 * barSeconds)
	place, into := s.Position()
	s.SetOptions(Options{})
	placeAfter, intoAfter := s.Position()
	assert.Equal(t, place, placeAfter)
	assert.InDelta(t, int(into), int(intoAfter), 2)
	s.run(0.5 * barSeconds)
	s.assertPlays(t, 2, 2)
}
