package live

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/paula"
)

// ramp returns frames that count up from 1.
func ramp(d time.Duration) []paula.Frame {
	frames := silence(d)
	for i := range frames {
		frames[i].Left = float32(i + 1)
	}
	return frames
}

// play returns how long it took to play frames a field at a time, to the end.
func play(ctx context.Context, p *Player, frames []paula.Frame) time.Duration {
	start := time.Now()
	for field := range slices.Chunk(frames, 961) {
		p.Play(ctx, field)
	}
	p.Drain(ctx)
	return time.Since(start)
}

func TestEveryFrameIsPlayedAtTheCardsPace(t *testing.T) {
	for _, latency := range []time.Duration{MinLatency, DefaultLatency, BackgroundLatency} {
		synctest.Test(t, func(t *testing.T) {
			card, want := &modelCard{speed: 1.1, keep: true}, ramp(11*time.Second)
			assert.InDelta(t, 10.1, play(t.Context(), card.player(latency), want).Seconds(), 0.1)
			assert.True(t, slices.Equal(want, card.heard[:len(want)]))
			assert.LessOrEqual(t, card.gaps, 3, "after the end")
			assert.Empty(t, card.warnings)
		})
	}
}

func TestWithNoCardSoundTakesItsTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		card := &modelCard{missing: true}
		assert.InDelta(t, 10, play(t.Context(), card.player(0), ramp(10*time.Second)).Seconds(), 0.01)
		assert.InDelta(t, 10, card.attempts, 1)
		require.Len(t, card.warnings, 1)
		require.EqualError(t, card.warnings[0], "no sound: unplugged")

		card = new(modelCard)
		muted := NewPlayer(card.open, Options{Mute: true})
		assert.InDelta(t, 10, play(t.Context(), muted, ramp(10*time.Second)).Seconds(), 0.01)
		assert.Zero(t, card.attempts)
	})
}

func TestSoundComesBackWithOneWarning(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		card, want := &modelCard{speed: 1, keep: true}, ramp(3*time.Second)
		p := card.player(0)
		for range 3 {
			card.missing = true
			assert.InDelta(t, 3, play(t.Context(), p, want).Seconds(), 0.05)
			card.missing, card.heard = false, nil
			assert.InDelta(t, 3.1, play(t.Context(), p, want).Seconds(), 0.05)
			assert.Contains(t, card.heard, want[framesIn(retryPeriod+50*ms)])
		}
		assert.Len(t, card.warnings, 1)
	})
}

func TestACardThatPlaysNothingIsGivenUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		card := &modelCard{speed: 0}
		assert.InDelta(t, 10+stuckAfter.Seconds(), play(t.Context(), card.player(0), ramp(10*time.Second)).Seconds(), 0.2)
		assert.Zero(t, card.openedAt)
		require.Len(t, card.warnings, 1)
		assert.ErrorContains(t, card.warnings[0], "stopped playing")
	})
}

func TestPlayAndDrainEndWithTheirContext(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		assert.Equal(t, time.Second, play(ctx, (&modelCard{speed: 1}).player(0), ramp(2*time.Second)))
	})
}

func TestCutFadesFromWhereTheCardIs(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		card, sound := &modelCard{speed: 1, keep: true}, ramp(400*ms)
		p := card.player(BackgroundLatency)
		p.Queue(sound)
		time.Sleep(100 * ms)
		p.Cut()
		time.Sleep(time.Second)
		assert.Zero(t, p.Queued())

		at := framesIn(100 * ms)
		require.Len(t, card.heard, at+framesIn(fadeTime))
		assert.Equal(t, sound[:at], card.heard[:at])
		assert.InEpsilon(t, sound[at].Left, card.heard[at].Left, 0.01)
		assert.Zero(t, card.heard[len(card.heard)-1])
	})
}
