package player

import (
	"bytes"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/paula"
	"github.com/lorraine/lorraine/paula/audio"
	"github.com/lorraine/lorraine/paula/svx"
)

// assertPlays runs a bar's time, and listens for the notes of a place in it.
func (s *studio) assertPlays(t *testing.T, bars, place int) {
	t.Helper()
	s.run(barSeconds + 0.1)
	both := s.ears()
	for _, n := range s.Waltz().Bar(place).Notes {
		h := s.hear(both, bars, s.Waltz().Bar(place), n)
		assert.True(t, h.found(), "%v at pulse %d of place %d: %+v", n.Pitch, n.Onset, place, h)
	}
}

func TestItStartsStoppedAndSilent(t *testing.T) {
	s := newStudio(paula.PAL, always(t, 7), Options{})
	assert.Zero(t, peak(s.run(0.5)))
	assert.True(t, s.Idle())
	assert.Equal(t, always(t, 7).State(), s.State())
}

func TestPlayStartsFromTheFirstBar(t *testing.T) {
	s := newStudio(paula.PAL, always(t, 7), Options{})
	s.Play()
	s.run(2.5 * barSeconds)
	assert.Equal(t, 3, s.State().Bar)
	s.Play()
	assert.Equal(t, 1, s.State().Bar)
	s.assertPlays(t, 0, 0)
}

func TestStopFallsSilentAndFreesTheChannels(t *testing.T) {
	s := newStudio(paula.PAL, always(t, 7), Options{})
	s.Play()
	s.run(1.3)
	s.Stop()
	assert.False(t, s.State().Playing)
	s.run(0.2)
	assert.True(t, s.Idle())
	assert.Less(t, peak(s.run(1)), 0.001)
	assert.Equal(t, 2, s.State().Bar)
	_, err := s.device.Open().Allocate(-128, audio.All)
	assert.NoError(t, err)
}

func TestContinueStartsTheLastBarAgain(t *testing.T) {
	for _, pause := range []float64{0, 0.02, 0.14, 0.16, 1} {
		s := newStudio(paula.PAL, always(t, 7), Options{})
		s.from = 9 // in the repeat, where it must stay
		s.Continue()
		s.run(1.7 * barSeconds)
		s.Stop()
		s.run(pause)
		s.Continue()
		place, into := s.Position()
		assert.Equal(t, []int{10, 0}, []int{place, int(into)})
		s.assertPlays(t, 0, 10)

		s.Continue() // changes nothing while it plays
		s.assertPlays(t, 1, 11)
	}
}

func TestANewWaltzStartsOnlyIfOneWasPlaying(t *testing.T) {
	s := newStudio(paula.PAL, always(t, 7), Options{})
	s.Play()
	s.run(2)
	s.Load(always(t, 8))
	assert.True(t, s.Playing())
	s.assertPlays(t, 0, 0)

	s.Stop()
	s.Load(always(t, 9))
	s.run(1)
	assert.Equal(t, always(t, 9).State(), s.State())
}

func TestAWaltzRepeatsUntilStopped(t *testing.T) {
	s := newStudio(paula.PAL, always(t, 7), Options{})
	s.from = waltz.Places - 1
	s.Continue()
	s.run(barSeconds)
	s.assertPlays(t, 1, 0)
}

func TestOnePassLasts24BarsAtTheTempo(t *testing.T) {
	s := newStudio(paula.NTSC, always(t, 7), Options{Tempo: 360, Once: true})
	for s.Play(); !s.Idle(); {
		s.field()
	}
	assert.InDelta(t, 12.1, float64(len(s.frames))/paula.FrameRate, 0.1)
	assert.Equal(t, 16, s.State().Bar)
}

func TestSpeechBorrowsTwoChannelsAndGivesThemBack(t *testing.T) {
	s := newStudio(paula.PAL, always(t, 10), Options{})
	s.Play()
	s.run(0.7 * barSeconds)
	speech := s.device.Open()
	_, err := speech.Allocate(audio.Speech, audio.AnyPair()...)
	require.NoError(t, err)
	s.run(1.3 * barSeconds)

	both := s.ears()
	for place := range 2 {
		notes := s.Waltz().Bar(place).Notes
		for _, n := range notes {
			if partOf(n, notes) != inner {
				assert.True(t, s.hear(both, place, s.Waltz().Bar(place), n).found(), "the melody and the bass go on: %+v", n)
			} else if place == 1 {
				assert.False(t, s.hear(both, place, s.Waltz().Bar(place), n).found(), "there is no room for %+v", n)
			}
		}
	}

	s.run(0.9 * barSeconds)
	speech.Close()
	s.run(0.1 * barSeconds)
	assert.Equal(t, audio.All, s.client.Channels())
	s.assertPlays(t, 3, 3)
}

func TestTimeGoesOnWithNoChannelOrNoUpdate(t *testing.T) {
	s := newStudio(paula.PAL, always(t, 7), Options{})
	thief := s.device.Open()
	_, err := thief.Allocate(audio.Unstoppable, audio.All)
	require.NoError(t, err)
	s.Play()
	assert.Zero(t, peak(s.run(0.9*barSeconds)))
	thief.Close()
	s.assertPlays(t, 1, 1)

	s.frames = s.device.Run(int(paula.PAL), s.frames)
	s.run(0.3)
	s.assertPlays(t, 3, 3)
}

func TestAnyOrderOfCommandsEndsInSilence(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		composer := waltz.NewComposer(rapid.Uint64().Draw(t, "seed"))
		s := newStudio(paula.PAL, composer.Compose(), Options{Tempo: waltz.Tempo(rapid.IntRange(-1, 500).Draw(t, "tempo"))})
		thief := s.device.Open()
		actions := []func(){
			s.Play, s.Stop, s.Continue, s.field, s.field,
			func() { s.Load(composer.Compose()) },
			func() { s.run(0.2) },
			func() { _, _ = thief.Allocate(audio.Speech, audio.AnyPair()...) }, // it may hold them all
			func() { _ = thief.Free(audio.All) },                               // or not
		}
		for _, i := range rapid.SliceOfN(rapid.IntRange(0, len(actions)-1), 0, 30).Draw(t, "actions") {
			actions[i]()
		}
		s.Stop()
		s.run(0.2)
		require.True(t, s.Idle())
	})
}

func TestAn8SVXInstrumentPlaysInTune(t *testing.T) {
	for name, file := range map[string][]byte{
		"an odd loop":            svxFile(t, 8363, 51, svx.Octave{Repeat: sineWave(51, 51)}),
		"two octaves":            svxFile(t, 8363, 8, svx.Octave{OneShot: sineWave(16, 8), Repeat: sineWave(8, 8)}, svx.Octave{OneShot: sineWave(32, 16), Repeat: sineWave(16, 16)}),
		"middle C, for no pitch": svxFile(t, 44100, 0, svx.Octave{OneShot: sineWave(88200, 44100/hertz(60))}),
	} {
		s := newStudio(paula.PAL, always(t, 7), Options{Instrument: instrumentOf(t, file)})
		s.Play()
		s.run(barSeconds)
		both := s.ears()
		for _, n := range s.Waltz().Bar(0).Notes {
			h := s.hear(both, 0, s.Waltz().Bar(0), n)
			assert.Greater(t, h.level, 0.05, "%s: %v", name, n.Pitch)
			assert.InDelta(t, 0, h.cents, 5, "%s: %v", name, n.Pitch)
		}
	}
}

func TestABadInstrumentIsRefused(t *testing.T) {
	for want, file := range map[string][]byte{
		"not an IFF 8SVX file":               []byte("RIFF....WAVEfmt "),
		"samples in a cycle, but this has 1": svxFile(t, 8363, 1, svx.Octave{OneShot: make([]int8, 8)}),
		"cut it down to one note":            svxFile(t, 8363, 32, svx.Octave{OneShot: make([]int8, maxInstrumentBytes+2)}),
	} {
		_, err := ReadInstrument(bytes.NewReader(file))
		assert.ErrorContains(t, err, want)
	}
}

func FuzzReadInstrument(f *testing.F) {
	f.Add(svxFile(f, 8363, 0, svx.Octave{OneShot: sineWave(9, 8), Repeat: sineWave(7, 7)}))
	f.Add(svxFile(f, 8363, 2, svx.Octave{Repeat: sineWave(2, 2)}, svx.Octave{Repeat: sineWave(4, 4)}))
	w := always(f, 12)
	f.Fuzz(func(t *testing.T, file []byte) {
		if in, err := ReadInstrument(bytes.NewReader(file)); err == nil {
			s := newStudio(paula.PAL, w, Options{Instrument: in, Tempo: waltz.MaxTempo})
			s.Play()
			require.LessOrEqual(t, peak(s.run(0.2)), 1.0)
		}
	})
}
