package live

import (
	"context"
	"math"
	"math/rand/v2"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/paula"
)

// A model is a window's loop on a host that wakes late.
type model struct {
	*Pacer
	card   *modelCard
	timing apps.Timing
	chance *rand.Rand
	jitter time.Duration

	fields, waits int
	latency       time.Duration // the worst of the last run
}

// simulate runs a test in simulated time.
func simulate(t *testing.T, s intuition.Standard, speed float64, latency time.Duration, test func(*testing.T, *model)) {
	synctest.Test(t, func(t *testing.T) {
		m := &model{card: &modelCard{speed: speed}, timing: apps.TimingOf(s), chance: rand.New(rand.NewPCG(1, 2)), jitter: 8 * ms}
		m.Pacer = NewPacer(m.timing, m.card.player(latency))
		test(t, m)
	})
}

var (
	loud  = []paula.Frame{1000: {}, 0: {Left: 0.5}}
	still = make([]paula.Frame, 1001)
)

func (m *model) run(d time.Duration, sound []paula.Frame) {
	m.latency = 0
	for end := time.Now().Add(d); time.Now().Before(end); m.fields++ {
		sleeps := !m.Behind()
		m.Wait(context.Background(), func(d time.Duration) { m.waits++; time.Sleep(d) })
		if sleeps {
			time.Sleep(time.Duration(m.chance.Int64N(int64(m.jitter))))
		}
		frames := framesIn(m.timing.Duration(m.fields+1)) - framesIn(m.timing.Duration(m.fields))
		m.Play(sound[:frames], !audible(sound[0]))
		if m.player.card != nil {
			m.latency = max(m.latency, m.card.latency()-paula.Duration(frames))
		}
	}
}

func (m *model) seconds() float64 { return m.timing.Duration(m.fields).Seconds() }

func TestTenMinutesOnFastAndSlowCards(t *testing.T) {
	for standard, speed := range map[intuition.Standard]float64{intuition.PAL: 0.998, intuition.NTSC: 1.002} {
		simulate(t, standard, speed, 0, func(t *testing.T, m *model) {
			m.run(10*time.Minute, loud)
			assert.Zero(t, m.card.gaps)
			assert.LessOrEqual(t, m.latency, 60*ms)
			assert.InDelta(t, 600*speed, m.seconds(), 0.05, "the machine keeps step, and nothing is left out")
		})
	}
}

func TestTheLeastLatencyCanBeSet(t *testing.T) {
	for _, latency := range []time.Duration{MinLatency, 100 * ms, MaxLatency} {
		simulate(t, intuition.PAL, 1.0001, latency, func(t *testing.T, m *model) {
			m.jitter = min(m.jitter, latency/8)
			m.run(time.Minute, loud)
			assert.Zero(t, m.card.gaps, latency)
			assert.InEpsilon(t, latency, m.latency, 0.15)
		})
	}
}

func TestTheLatencyGrowsWithTheLoadAndShrinksAfterIt(t *testing.T) {
	simulate(t, intuition.PAL, 1, 0, func(t *testing.T, m *model) {
		for _, m.jitter = range []time.Duration{8 * ms, 18 * ms, 40 * ms, 100 * ms} {
			m.run(20*time.Second, loud)
		}
		assert.Greater(t, m.latency, 300*ms)
		m.jitter = ms
		m.run(2*time.Minute, loud)
		m.run(time.Second, loud)
		assert.Less(t, m.latency, 55*ms)
		assert.Zero(t, m.card.gaps)
		assert.InDelta(t, 201, m.seconds(), 0.2, "nothing is left out")
	})
}

func TestABrokenCardIsNoClock(t *testing.T) {
	for _, speed := range []float64{0, 0.9, 1.06, 10} {
		simulate(t, intuition.PAL, speed, 0, func(t *testing.T, m *model) {
			m.jitter = ms / 10
			m.run(time.Minute, loud)
			assert.InEpsilon(t, 60, m.seconds(), 0.006, "at %v", speed)
			assert.Less(t, m.latency, DefaultLatency+maxBacklog+m.period)
		})
	}
}

func TestALongStallIsWrittenOff(t *testing.T) {
	simulate(t, intuition.PAL, 1, 0, func(t *testing.T, m *model) {
		m.run(time.Second, loud)
		time.Sleep(10 * time.Second)
		m.run(ms, loud)
		gaps, fields := m.card.gaps, m.fields
		m.run(10*time.Second, loud)
		assert.Equal(t, gaps, m.card.gaps, "one break, and no crackle after it")
		assert.InDelta(t, 499, m.fields-fields, 2, "no race to catch up")
		assert.LessOrEqual(t, m.latency, 60*ms)
	})
}

func TestABacklogIsShedInSilence(t *testing.T) {
	simulate(t, intuition.PAL, 1, 0, func(t *testing.T, m *model) {
		m.run(time.Second, loud)
		m.player.Queue(silence(400 * ms)) // as piles up while a wireless speaker wakes
		m.run(600*ms, still)
		m.run(time.Second, loud)
		assert.Less(t, m.latency, DefaultLatency+2*m.period)
		assert.Zero(t, m.card.gaps)
	})
}

func TestALostCardCostsTheMachineNoTime(t *testing.T) {
	simulate(t, intuition.PAL, 1, 0, func(t *testing.T, m *model) {
		m.run(time.Second, loud)
		m.card.missing = true
		m.run(5*time.Second, loud)
		m.card.missing = false
		m.run(4*time.Second, loud)
		assert.InDelta(t, 10, m.seconds(), 0.05)
		assert.InDelta(t, DefaultLatency, m.latency, float64(10*ms))
		assert.Len(t, m.card.warnings, 1)
	})
}

func TestHoursOfSleepLoseNoField(t *testing.T) {
	simulate(t, intuition.PAL, 1, 0, func(t *testing.T, m *model) {
		start := time.Now()
		m.run(3*time.Second, still)
		for m.waits = 0; time.Since(start) < 3*time.Hour || m.Behind(); m.fields++ {
			m.Sleep(math.MaxInt32)
			m.Wait(t.Context(), func(d time.Duration) { m.waits++; time.Sleep(d) })
		}
		assert.InDelta(t, time.Since(start).Seconds(), m.seconds(), 0.03)
		assert.InDelta(t, 180, m.waits, 1)
	})
}

func TestASleepEndsInTheFieldThatWasAskedFor(t *testing.T) {
	simulate(t, intuition.PAL, 1, 0, func(t *testing.T, m *model) {
		m.activeAt = m.activeAt.Add(-time.Hour)
		m.Wait(t.Context(), time.Sleep)
		start := time.Now()
		for left := 500; left > 0; left-- {
			m.Sleep(left)
			assert.Equal(t, left == 1, m.Wait(t.Context(), time.Sleep), "only the last is the present one")
			m.Wake() // as when the window is drawn again
		}
		assert.Equal(t, 500*m.period, time.Since(start))
	})
}

func TestAProcessThatWasStoppedInItsSleepDoesNotRace(t *testing.T) {
	simulate(t, intuition.PAL, 1, 0, func(t *testing.T, m *model) {
		m.activeAt = m.activeAt.Add(-time.Hour)
		m.Wait(t.Context(), time.Sleep)
		m.Sleep(math.MaxInt32)
		for !m.Wait(t.Context(), func(time.Duration) { time.Sleep(9 * time.Hour) }) {
			m.fields++
		}
		assert.InDelta(t, maxSleep.Seconds(), m.seconds(), 0.1)
	})
}

func TestAnIdleMachineKeepsItsRateAndSeldomWakes(t *testing.T) {
	for standard, want := range map[intuition.Standard]int{intuition.PAL: 2995, intuition.NTSC: 3590} {
		simulate(t, standard, 1, 0, func(t *testing.T, m *model) {
			m.run(time.Minute, still)
			assert.InDelta(t, want, m.fields, 25)
			assert.InEpsilon(t, int(time.Minute/idlePeriod), m.waits, 0.1)
			assert.Zero(t, m.card.attempts)
		})
	}
}
