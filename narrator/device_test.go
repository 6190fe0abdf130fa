package narrator

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/paula"
	"github.com/lorraine/lorraine/paula/audio"
)

const (
	fieldTicks    = 71051
	defaultPeriod = 161
	greeting      = "/HEHLOW5 WER4LD."
)

// A rig is the least machine that can speak.
type rig struct {
	*Device
	t      *testing.T
	sound  *audio.Device
	frames []paula.Frame
	heard  []Event
}

func newRig(t *testing.T) *rig {
	t.Helper()
	sound := audio.New(paula.New(paula.PAL))
	return &rig{Device: NewDevice(sound), t: t, sound: sound}
}

func (r *rig) say(phonemes string, changes ...func(*Voice)) *Request {
	r.t.Helper()
	request, err := r.Write(phonemes, voice(changes...))
	require.NoError(r.t, err)
	return request
}

func (r *rig) run(fields int) {
	for range fields {
		r.frames = r.sound.Run(fieldTicks, r.frames)
		r.Update()
		r.heard = append(r.heard, r.Events()...)
	}
}

// finish runs until all is quiet, and returns how many fields that took.
func (r *rig) finish() (fields int) {
	r.t.Helper()
	for ; r.Speaking() || !r.sound.Quiet(); fields++ {
		require.Less(r.t, fields, 1000, "the speech never ends")
		r.run(1)
	}
	return fields
}

// free reports whether a program of the lowest precedence can have every channel.
func (r *rig) free() bool {
	c := r.sound.Open()
	defer c.Close()
	_, err := c.Allocate(math.MinInt8, audio.All)
	return err == nil
}

func peak(frames []paula.Frame) (p float32) {
	for _, f := range frames {
		p = max(p, f.Left, -f.Left)
	}
	return p
}

func TestStreamHasNoGaps(t *testing.T) {
	for frequency, period := range map[int]int{5000: 715, 22200: defaultPeriod, 28000: 127} {
		tuned := func(v *Voice) { v.Frequency, v.Volume, v.Rate = frequency, 40, 300 }
		streamed := newRig(t)
		streamed.say("WAH5N", tuned)
		streamed.say("", tuned)
		streamed.say("TUW5", tuned)
		fields := streamed.finish()

		whole := newRig(t)
		data := slices.Concat(speak(t, "WAH5N", voice(tuned)), speak(t, "TUW5", voice(tuned)))
		require.NoError(t, whole.sound.Play(audio.Speech, audio.Write{Data: data, Period: period, Volume: 40}, audio.AnyPair()...))
		whole.run(fields)

		assert.Greater(t, peak(streamed.frames), float32(0.05))
		assert.True(t, slices.Equal(whole.frames, streamed.frames), "at %d Hz", frequency)
	}
}

func TestRequestsEndInOrder(t *testing.T) {
	r := newRig(t)
	first, second := r.say(greeting), r.say(greeting)
	assert.True(t, r.Speaking())
	assert.False(t, first.Started())
	assert.Equal(t, 2, r.Queued())

	r.run(len(speak(t, greeting, voice())) * defaultPeriod / fieldTicks)
	assert.True(t, first.Started())
	assert.False(t, first.Done() || second.Started())
	r.run(2)
	assert.True(t, first.Done() && second.Started())
	assert.Same(t, second, r.Current())

	r.finish()
	assert.True(t, second.Done())
	require.NoError(t, first.Err())
	require.NoError(t, second.Err())
	assert.Nil(t, r.Current())
	second.Abort()
	require.NoError(t, second.Err(), "too late to abort")
}

func TestEventsComeWhenHeard(t *testing.T) {
	_, want := record(t, greeting, voice(), 512)
	r := newRig(t)
	r.say(greeting)
	var words []string
	for r.Speaking() {
		r.run(1)
		now := r.sound.Chip().Now()
		for _, e := range r.Events() {
			assert.InDelta(t, now-fieldTicks/2, e.Sample*defaultPeriod, fieldTicks/2+1000)
		}
		if start, end := r.Word(); r.Speaking() {
			words = append(words, greeting[start:end])
			assert.Equal(t, r.heard[len(r.heard)-1].Mouth, r.Mouth())
		}
	}
	assert.Equal(t, want, r.heard)
	assert.Equal(t, []string{"/HEHLOW5", "WER4LD"}, slices.Compact(words))
	assert.Zero(t, r.Mouth())
}

func TestChannelsAreHeldOnlyWhileSpeaking(t *testing.T) {
	r := newRig(t)
	music := r.sound.Open()
	_, err := music.Allocate(audio.Music, audio.All)
	require.NoError(t, err)

	r.say("")
	assert.Equal(t, audio.All, music.Channels(), "nothing to say")
	request := r.say(greeting)
	taken := audio.All &^ music.Channels()
	assert.Contains(t, audio.AnyPair(), taken)

	back := music.Await(audio.Music, taken)
	for !request.Done() {
		require.False(t, back.Done())
		r.run(1)
	}
	assert.Equal(t, audio.All, music.Channels())
}

func TestNoChannels(t *testing.T) {
	r := newRig(t)
	robbed := r.say(greeting)
	r.run(10)
	alarm := r.sound.Open()
	_, err := alarm.Allocate(audio.Unstoppable, audio.Left)
	require.NoError(t, err)
	r.run(1)
	require.ErrorIs(t, robbed.Err(), ErrNoChannels)
	require.ErrorIs(t, r.say(greeting).Err(), ErrNoChannels)

	alarm.Close()
	assert.True(t, r.free())
	later := r.say(greeting)
	r.finish()
	require.NoError(t, later.Err())
}

func TestAbort(t *testing.T) {
	alone := newRig(t)
	alone.say(greeting)
	fields := alone.finish()

	r := newRig(t)
	playing, waiting, last := r.say(passage), r.say(passage), r.say(greeting)
	r.run(20)
	waiting.Abort()
	assert.False(t, playing.Done())
	playing.Abort()
	assert.Zero(t, r.Mouth())
	assert.InDelta(t, fields, r.finish(), 1)
	require.ErrorIs(t, playing.Err(), ErrAborted)
	require.ErrorIs(t, waiting.Err(), ErrAborted)
	require.NoError(t, last.Err())
	for _, f := range r.frames {
		require.InDelta(t, f.Left, f.Right, 1e-4, "the sides stay in step")
	}
}

func TestFlushFadesOut(t *testing.T) {
	r := newRig(t)
	requests := []*Request{r.say("UW5", slow, func(v *Voice) { v.Timbre = Clear }), r.say(greeting)} // smooth, so a click shows
	r.run(10)
	cut := len(r.frames)
	r.Flush()
	assert.True(t, r.free())
	assert.LessOrEqual(t, r.finish(), 25)
	for _, request := range requests {
		require.ErrorIs(t, request.Err(), ErrAborted)
	}
	steepest := func(frames []paula.Frame) (step float32) {
		for i := 1; i < len(frames); i++ {
			step = max(step, frames[i].Left-frames[i-1].Left, frames[i-1].Left-frames[i].Left)
		}
		return step
	}
	assert.LessOrEqual(t, steepest(r.frames[cut-1:]), steepest(r.frames[:cut]), "no click")
	assert.Less(t, peak(r.frames[cut+480:]), peak(r.frames)/30)
}

func TestStopAndStart(t *testing.T) {
	whole := newRig(t)
	whole.say(greeting)
	fields := whole.finish()

	r := newRig(t)
	request := r.say(greeting)
	r.run(10)
	r.Stop()
	assert.False(t, r.Speaking())
	assert.Zero(t, r.Mouth())
	assert.True(t, r.free())
	r.run(50)
	assert.True(t, r.sound.Quiet())
	assert.False(t, request.Done())

	r.Start()
	assert.InDelta(t, fields-10, r.finish(), 2)
	require.NoError(t, request.Err())
	assert.Equal(t, whole.heard, r.heard, "no event is lost or repeated")
}

func TestResetUndoesStop(t *testing.T) {
	r := newRig(t)
	r.Stop()
	held := r.say(greeting)
	r.run(5)
	assert.False(t, held.Started())
	r.Reset()
	require.ErrorIs(t, held.Err(), ErrAborted)
	r.say(greeting)
	assert.True(t, r.Speaking())
}

func TestWriteRefuses(t *testing.T) {
	r := newRig(t)
	_, err := r.Write("HAY", voice())
	require.ErrorIs(t, err, ErrPhoneme)
	_, err = r.Write("AY", Voice{})
	require.ErrorIs(t, err, ErrRate)
	assert.False(t, r.Speaking())

	for range MaxQueued {
		r.say("AY")
	}
	_, err = r.Write("AY", voice())
	require.ErrorIs(t, err, ErrQueueFull)
}

func TestIdleCostsNothing(t *testing.T) {
	r := newRig(t)
	r.say("AY")
	r.finish()
	assert.Zero(t, testing.AllocsPerRun(100, r.Update))
	assert.True(t, r.sound.Quiet())
}
