package audio_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/lorraine/lorraine/paula"
	"github.com/lorraine/lorraine/paula/audio"
)

func TestEveryByteOfAQueueSoundsAtItsExactTick(t *testing.T) {
	type span struct{ ticks, level int }
	rapid.Check(t, func(t *rapid.T) {
		r := newRig(t, rapid.SampledFrom([]paula.Clock{paula.PAL, paula.NTSC}).Draw(t, "clock"))
		// An earlier sound, cut at any moment, must leave nothing behind.
		r.write(1, rapid.IntRange(124, 400).Draw(t, "earlier period"), 0, 9, 9, 9, 9)
		r.run(rapid.IntRange(0, 3000).Draw(t, "earlier ticks"))
		require.NoError(t, r.Finish(1, audio.Now))

		var want []span
		var requests []*audio.Request
		for range rapid.IntRange(1, 12).Draw(t, "writes") {
			if rapid.IntRange(0, 3).Draw(t, "kind") == 0 {
				ticks := rapid.IntRange(audio.MinRest, 5000).Draw(t, "rest")
				request, err := r.Rest(1, ticks)
				require.NoError(t, err)
				want, requests = append(want, span{ticks, 0}), append(requests, request)
				continue
			}
			length := 2 * rapid.IntRange(1, 4).Draw(t, "words")
			w := audio.Write{
				Data:   rapid.SliceOfN(rapid.Int8(), length, length).Draw(t, "data"),
				Period: rapid.IntRange(audio.MinPeriod, 3000).Draw(t, "period"),
				Volume: rapid.IntRange(0, 64).Draw(t, "volume"),
				Cycles: rapid.IntRange(1, 3).Draw(t, "cycles"),
			}
			request, err := r.Write(1, w)
			require.NoError(t, err)
			requests = append(requests, request)
			for _, sample := range slices.Repeat(w.Data, w.Cycles) {
				want = append(want, span{w.Period, int(sample) * w.Volume})
			}
		}

		r.runToStart(requests[0])
		for i, s := range want {
			require.False(t, requests[len(requests)-1].Done())
			require.Equal(t, []int{s.level}, r.levels(1, 1), "first tick of span %d", i)
			require.Equal(t, []int{s.level}, r.levels(s.ticks-1, 1), "last tick of span %d", i)
		}
		for _, request := range requests {
			require.True(t, request.Done())
			require.NoError(t, request.Err())
		}
		require.Equal(t, []int{0}, r.levels(1, 1))
	})
}

func TestLongestWriteAndLongRest(t *testing.T) {
	r := newPALRig(t)
	const rest = 100_000_001
	first := r.write(1, 124, 1, make([]int8, audio.MaxLength)...)
	_, err := r.Rest(1, rest)
	require.NoError(t, err)
	var end int64
	r.write(1, 124, 1, 1, 1).OnStart = func() { end = r.chip.Now() }
	r.runToStart(first)
	start := r.chip.Now()
	for frames := []paula.Frame(nil); !r.device.Quiet(); {
		frames = r.device.Run(field, frames[:0])
	}
	assert.EqualValues(t, audio.MaxLength*124+rest, end-start)
}

func TestAWriteQueuedDuringAnotherFollowsIt(t *testing.T) {
	const period, length = 300, 8 * 300
	for at := 0; at <= length; at += 25 {
		r := newPALRig(t)
		r.runToStart(r.write(1, period, 1, 1, 1, 1, 1, 1, 1, 1, 1))
		start := r.chip.Now()
		r.run(at)
		r.runToStart(r.write(1, period, 1, 5, 6, 7, 8))
		gap := r.chip.Now() - start - length
		if at <= length-4*period {
			assert.Zero(t, gap, "queued at %d", at)
		}
		assert.Less(t, gap, int64(3*227), "queued at %d", at)
		assert.Equal(t, []int{5, 6, 7, 8, 0}, r.levels(period, 5), "queued at %d", at)
	}
}

func TestDoubleBufferingFromCallbacksIsGapless(t *testing.T) {
	r := newPALRig(t)
	var next int8
	var refill func()
	refill = func() {
		r.write(1, 124, 1, next, next+1, next+2, next+3).OnDone = refill
		next += 4
	}
	refill()
	refill()
	r.runToStart(r.Current(1))
	assert.Equal(t, 2, r.Queued(1))
	for i, level := range r.levels(124, 100) {
		require.Equal(t, i, level)
	}
}

func TestAWriteWithNoPeriodKeepsTheLastTuning(t *testing.T) {
	r := newPALRig(t)
	require.NoError(t, r.SetPeriodVolume(1, 200, 10, audio.Now))
	first := r.write(1, 0, 1, 1, 2)
	_, err := r.Rest(1, 400)
	require.NoError(t, err)
	r.write(1, 0, 1, 3, 4)
	r.runToStart(first)
	assert.Equal(t, []int{10, 20, 0, 0, 30, 40, 0}, r.levels(200, 7))
}

func TestSetPeriodVolume(t *testing.T) {
	for _, tc := range []struct {
		after int // bytes
		when  audio.When
		want  []int
	}{
		{1, audio.Now, []int{20, 30, 40, 10, 20, 30, 40, 5, 5, 6, 6, 0}},
		{3, audio.Now, []int{40, 10, 20, 30, 40, 5, 5, 6, 6, 0}},
		{3, audio.AtCycleEnd, []int{4, 4, 10, 20, 30, 40, 5, 5, 6, 6, 0}},
	} {
		r := newPALRig(t)
		first := r.write(1, 400, 2, 1, 2, 3, 4)
		r.write(1, 400, 1, 5, 6)
		r.runToStart(first)
		r.run(tc.after * 400)
		require.NoError(t, r.SetPeriodVolume(1, 200, 10, tc.when))
		assert.Equal(t, tc.want, r.levels(200, len(tc.want)), "%+v", tc)
	}
}

func TestFinishAtTheCycleEnd(t *testing.T) {
	for at := 0; at < 6*200; at += 50 {
		r := newPALRig(t)
		loop, next := r.write(1, 200, 0, 1, 2, 3, 4, 5, 6), r.write(1, 200, 1, 7, 8)
		r.runToStart(loop)
		r.run(10*6*200 + at)
		require.NoError(t, r.Finish(1, audio.AtCycleEnd))
		cycle, err := r.WaitCycle(1)
		require.NoError(t, err)
		r.run(6*200 - at - 1)
		assert.False(t, loop.Done() || cycle.Done())
		r.run(1)
		assert.True(t, loop.Done() && cycle.Done())
		assert.Equal(t, next, r.Current(1))
		assert.True(t, next.Started() || at > 2*200, "gapless, given four bytes' notice")
		r.runToStart(next)
		assert.Equal(t, []int{7, 8, 0}, r.levels(200, 3))
	}
}

func TestFinishNowAndWaitCycleOnAnIdleChannel(t *testing.T) {
	r := newPALRig(t)
	loop := r.write(1, 200, 0, 1, 2)
	r.runToStart(loop)
	r.run(200)
	require.NoError(t, r.Finish(1, audio.Now))
	assert.True(t, loop.Done())
	require.NoError(t, loop.Err())
	assert.Equal(t, []int{0}, r.levels(1, 1))
	cycle, err := r.WaitCycle(1)
	require.NoError(t, err)
	assert.True(t, cycle.Done())
}

func TestFlushAndAbort(t *testing.T) {
	r := newPALRig(t)
	a, b, c := r.write(1, 200, 1, 1, 1, 1, 1, 1, 1), r.write(1, 200, 1, 2, 2), r.write(1, 200, 0, 3, 4)
	d := r.write(1, 200, 1, 5, 5)
	r.runToStart(a)
	b.Abort()
	assert.Equal(t, []int{1, 1, 1, 1, 1, 1, 3, 4, 3}, r.levels(200, 9))
	a.Abort()
	require.NoError(t, a.Err(), "too late to abort")

	cycle, err := r.WaitCycle(1)
	require.NoError(t, err)
	require.NoError(t, r.Flush(1))
	for _, request := range []*audio.Request{b, c, d, cycle} {
		require.ErrorIs(t, request.Err(), audio.ErrAborted)
	}
	assert.Nil(t, r.Current(1))
	r.requireFallsQuiet()
}

func TestStopLosesTheCycleAndStartIsInStep(t *testing.T) {
	r := newPALRig(t)
	first := r.write(1, 200, 2, 1, 2, 3, 4)
	r.write(2, 20000, 0, 1, 1) // slow to fall silent
	r.runToStart(first)
	r.run(200)
	require.NoError(t, r.Stop(audio.All))
	late := r.write(4, 200, 1, 1, 1)
	r.run(1000)
	assert.False(t, late.Started())

	require.NoError(t, r.Start(audio.All))
	r.runToStart(late)
	for n := range 3 {
		assert.Equal(t, paula.Priming, r.chip.Status(n).State, "channel %d", n)
	}
	assert.Equal(t, []int{1, 2, 3, 4, 0}, r.levels(200, 5))
}

func TestResetLiftsAStopAndForgetsTheTuning(t *testing.T) {
	r := newPALRig(t)
	require.NoError(t, r.SetPeriodVolume(1, 200, 64, audio.Now))
	require.NoError(t, r.Stop(1))
	queued := r.write(1, 200, 1, 1, 1)
	assert.True(t, r.device.Quiet(), "a stopped channel makes no sound")
	require.NoError(t, r.Reset(1))
	require.ErrorIs(t, queued.Err(), audio.ErrAborted)
	r.runToStart(r.write(1, 0, 1, 1, 1))
	assert.Equal(t, []int{0}, r.levels(1, 1))
}

func TestClosingDoesNotClick(t *testing.T) {
	r := newPALRig(t)
	r.chip.SetOutput(paula.Output{Model: paula.A1200, Separation: 100, Volume: 100})
	request, err := r.Write(1, audio.Write{Data: []int8{127, 127}, Period: 160, Volume: 64})
	require.NoError(t, err)
	r.runToStart(request)
	level := r.run(5000)[40].Left
	r.Close()
	frames := r.run(field)
	for i := 1; i < len(frames); i++ {
		require.InDelta(t, frames[i-1].Left, frames[i].Left, float64(level)/25)
	}
	r.requireFallsQuiet()
}

func TestBadCommandsNameTheirCause(t *testing.T) {
	r := newPALRig(t)
	for want, w := range map[string]audio.Write{
		"of 0 bytes":      {Period: 200},
		"of 3 bytes":      {Data: make([]int8, 3), Period: 200},
		"of 131074 bytes": {Data: make([]int8, audio.MaxLength+2), Period: 200},
		"period 123":      {Data: square, Period: 123},
		"period 65536":    {Data: square, Period: 65536},
		"volume 65":       {Data: square, Period: 200, Volume: 65},
		"-1 cycles":       {Data: square, Period: 200, Cycles: -1},
	} {
		_, err := r.Write(1, w)
		require.ErrorContains(t, err, want)
		require.ErrorContains(t, r.device.Play(audio.Speech, w), want)
	}
	_, err := r.Rest(1, audio.MinRest-1)
	require.ErrorContains(t, err, "rest of 247 ticks")
	require.ErrorContains(t, r.SetPeriodVolume(1, 0, 0, audio.Now), "period 0")
	assert.True(t, r.device.Quiet())
}

func TestPlayingDoesNotAllocate(t *testing.T) {
	r := newPALRig(t)
	for n := range paula.Channels {
		r.write(audio.Channel(n), 124+n, 0, square...)
	}
	frames := r.run(2 * field)
	assert.Zero(t, testing.AllocsPerRun(20, func() { r.device.Run(field, frames[:0]) }))
}
