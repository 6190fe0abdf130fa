package sdl

import (
	"context"
	"fmt"
	"math/rand/v2"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/paula"
)

const ms = time.Millisecond

// A modelCard is a sound card whose crystal is off, in simulated time.
type modelCard struct {
	speed   float64 // 1 is true
	frames  int     // in a bite
	since   time.Time
	bites   int
	waiting int
	paused  bool
	asleep  bool

	gaps, thrownAway int
}

func (c *modelCard) queue(f []paula.Frame) error { c.waiting += len(f); return nil }
func (c *modelCard) queued() time.Duration       { return paula.Duration(c.waiting) }
func (c *modelCard) bite() time.Duration         { return paula.Duration(c.frames) }
func (c *modelCard) pause(paused bool)           { c.paused = paused }
func (c *modelCard) clear()                      { c.thrownAway, c.waiting = c.thrownAway+c.waiting, 0 }
func (c *modelCard) sleep()                      { c.asleep = true }
func (c *modelCard) wake() error                 { c.asleep = false; return nil }
func (c *modelCard) close()                      {}

func (c *modelCard) runTo(now time.Time) {
	for due := int(now.Sub(c.since).Seconds() * c.speed * paula.FrameRate); (c.bites+1)*c.frames <= due; c.bites++ {
		if c.paused {
			continue
		}
		if c.waiting < c.frames {
			c.gaps++
		}
		c.waiting = max(0, c.waiting-c.frames)
	}
}

// inHand returns how long the last bite will go on playing.
func (c *modelCard) inHand(now time.Time) time.Duration {
	played := int(now.Sub(c.since).Seconds() * c.speed * paula.FrameRate)
	return paula.Duration(c.frames - played%c.frames)
}

// A model is the window's loop on a host that wakes late.
type model struct {
	card   *modelCard
	stream stream
	clock  *clock
	timing apps.Timing
	now    time.Time
	chance *rand.Rand
	jitter time.Duration

	fields       int
	worstLatency time.Duration
}

func newModel(s intuition.Standard, speed float64, latency time.Duration) *model {
	m := &model{timing: apps.TimingOf(s), now: time.Unix(0, 0), chance: rand.New(rand.NewPCG(1, 2)), jitter: 8 * ms}
	m.card = &modelCard{speed: speed, frames: framesIn(biteFor(latency)), since: m.now, paused: true}
	m.stream.Speaker, m.clock = &Speaker{m.card, latency}, newClock(m.timing, m.now)
	return m
}

var (
	loud  = []paula.Frame{1000: {}, 0: {Left: 0.5}}
	still = make([]paula.Frame, 1001)
)

func (m *model) run(t testing.TB, d time.Duration, sound []paula.Frame) {
	for end := m.now.Add(d); m.now.Before(end); m.fields++ {
		if !m.clock.behind(m.now) {
			m.now = m.clock.next().Add(time.Duration(m.chance.Int64N(int64(m.jitter))))
		}
		m.clock.tick(m.now)
		m.card.runTo(m.now)
		frames := framesIn(m.timing.Duration(m.fields+1)) - framesIn(m.timing.Duration(m.fields))
		require.NoError(t, m.stream.play(sound[:frames], !audible(sound[0]), m.clock, m.now))
		require.NoError(t, m.stream.follow(m.clock, m.now))
		m.worstLatency = max(m.worstLatency, m.card.queued()-paula.Duration(frames)+m.card.inHand(m.now))
	}
}

func TestTenMinutesOnFastAndSlowCards(t *testing.T) {
	for _, standard := range []intuition.Standard{intuition.PAL, intuition.NTSC} {
		for _, speed := range []float64{0.998, 0.9999, 1, 1.0001, 1.002} {
			t.Run(fmt.Sprint(standard, "/", speed), func(t *testing.T) {
				m := newModel(standard, speed, DefaultLatency)
				m.run(t, 10*time.Minute, loud)
				assert.Zero(t, m.card.gaps)
				assert.Zero(t, m.card.thrownAway)
				assert.LessOrEqual(t, m.worstLatency, 60*ms)
				assert.InDelta(t, 600*speed, m.timing.Duration(m.fields).Seconds(), 0.05, "the machine keeps step")
			})
		}
	}
}

func TestTheLatencyCanBeSet(t *testing.T) {
	for _, latency := range []time.Duration{MinLatency, 100 * ms, MaxLatency} {
		m := newModel(intuition.PAL, 1.0001, latency)
		m.jitter = min(m.jitter, latency/8)
		m.run(t, time.Minute, loud)
		assert.Zero(t, m.card.gaps, latency)
		assert.InEpsilon(t, latency, m.worstLatency, 0.15)
	}
}

func TestABrokenCardIsNoClock(t *testing.T) {
	for _, speed := range []float64{0, 0.9, 1.06, 10} {
		m := newModel(intuition.PAL, speed, DefaultLatency)
		m.jitter = ms / 10
		m.run(t, time.Minute, loud)
		assert.InEpsilon(t, 60, m.timing.Duration(m.fields).Seconds(), 0.006, "at %v", speed)
		assert.Less(t, m.worstLatency, DefaultLatency+maxBacklog+m.clock.period)
	}
}

func TestAShortStallIsMadeUpUnheard(t *testing.T) {
	m := newModel(intuition.PAL, 1, DefaultLatency)
	m.jitter = ms
	for range 20 {
		m.run(t, time.Second, loud)
		m.now = m.now.Add(33 * ms)
	}
	assert.Zero(t, m.card.gaps)
	assert.InDelta(t, m.now.Sub(m.card.since).Seconds(), m.timing.Duration(m.fields).Seconds(), 0.06)
}

func TestALongStallIsWrittenOff(t *testing.T) {
	for _, stall := range []time.Duration{150 * ms, 10 * time.Second} {
		m := newModel(intuition.PAL, 1, DefaultLatency)
		m.run(t, time.Second, loud)
		m.now = m.now.Add(stall)
		m.run(t, ms, loud)
		gaps, fields := m.card.gaps, m.fields
		m.run(t, 10*time.Second, loud)
		assert.Equal(t, gaps, m.card.gaps, "one break, and no crackle after it")
		assert.InDelta(t, 499, m.fields-fields, 2, "no race to catch up")
		assert.LessOrEqual(t, m.worstLatency, 60*ms)
	}
}

func TestTheCardRestsWhileTheMachineIsQuiet(t *testing.T) {
	m := newModel(intuition.PAL, 1, DefaultLatency)
	m.run(t, time.Second, still)
	assert.True(t, m.card.paused)
	m.run(t, ms, loud)
	assert.False(t, m.card.paused)
	m.run(t, restAfter/2, still)
	assert.False(t, m.card.paused, "the end of the sound is played out")
	m.run(t, restAfter, still)
	assert.True(t, m.card.paused)
	assert.Zero(t, m.card.gaps)
	assert.Zero(t, m.clock.trim)
}

func TestTheCardSleepsWhileTheUserIsAway(t *testing.T) {
	m := newModel(intuition.PAL, 1, DefaultLatency)
	m.run(t, sleepAfter+time.Second, still)
	assert.True(t, m.card.asleep)
	m.clock.stir(m.now)
	m.run(t, ms, still)
	assert.False(t, m.card.asleep, "the user is back")
	m.run(t, sleepAfter+time.Second, still)
	m.run(t, ms, loud)
	assert.False(t, m.card.asleep, "a sound comes by itself")
	assert.False(t, m.card.paused)
}

func TestABacklogIsShedInSilence(t *testing.T) {
	m := newModel(intuition.PAL, 1, DefaultLatency)
	m.run(t, time.Second, loud)
	m.card.paused = true // as a wireless speaker does while it wakes
	m.run(t, 400*ms, loud)
	m.card.paused = false
	m.run(t, 600*ms, still)
	m.worstLatency = 0
	m.run(t, time.Second, loud)
	assert.Less(t, m.worstLatency, DefaultLatency+m.clock.period+m.card.bite())
	assert.Zero(t, m.card.thrownAway)
	assert.Zero(t, m.card.gaps)
}

func TestWithoutSoundTheClockKeepsTheMachinesRate(t *testing.T) {
	for standard, perHour := range map[intuition.Standard]int{intuition.PAL: 179713, intuition.NTSC: 215374} {
		start := time.Unix(0, 0)
		c, fields := newClock(apps.TimingOf(standard), start), 0
		// The host comes by only at the refresh of a 144 Hz display.
		for now := start; now.Sub(start) < time.Hour; now = now.Add(time.Second / 144) {
			for ; c.behind(now); fields++ {
				c.tick(now)
			}
		}
		assert.InDelta(t, perHour, fields, 1)
	}
}

func TestPlayEndsWithItsContext(t *testing.T) {
	s := &Speaker{&modelCard{frames: 480}, DefaultLatency}
	ctx, cancel := context.WithCancel(t.Context())
	require.NoError(t, s.Play(ctx, silence(20*ms)), "what fits in the latency is not waited for")
	cancel()
	require.ErrorIs(t, s.Play(ctx, silence(time.Second)), context.Canceled)
	require.ErrorIs(t, s.Drain(ctx), context.Canceled)
}

func TestPlayGivesUpOnACardThatHasStopped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := &Speaker{&modelCard{frames: 480}, DefaultLatency}
		assert.ErrorIs(t, s.Play(t.Context(), silence(time.Second)), errStuck)
	})
}

func TestALatencyOutOfRangeIsRefused(t *testing.T) {
	_, err := OpenSpeaker(time.Second)
	assert.EqualError(t, err, "the latency is from 20ms to 500ms, not 1s")
}

// BenchmarkTenMinutes reports on simulated cards whose crystals are off by so
// many parts in a million, on a host that wakes up to 8 ms late.
func BenchmarkTenMinutes(b *testing.B) {
	for _, ppm := range []float64{-2000, -100, 100, 2000} {
		b.Run(fmt.Sprintf("%+.0fppm", ppm), func(b *testing.B) {
			var m *model
			for b.Loop() {
				m = newModel(intuition.PAL, 1+ppm/1e6, DefaultLatency)
				m.run(b, 10*time.Minute, loud)
			}
			b.ReportMetric(float64(m.card.gaps), "gaps")
			b.ReportMetric(float64(m.card.thrownAway), "dropped-frames")
			b.ReportMetric(m.worstLatency.Seconds()*1000, "worst-latency-ms")
		})
	}
}
