// Package sound is the effects of PopTris.
package sound

import (
	"cmp"
	"errors"
	"sync"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/poptris/internal/rules"
	"github.com/lorraine/lorraine/paula/audio"
)

const sampleRate = 22050

// A note is a pitch in hertz and a length in milliseconds.
type note struct{ hertz, millis int }

// An effect is a few plucked notes, at a volume out of 64.
type effect struct {
	event  rules.Events
	volume int
	data   func() []int8
}

// effects are in order of rank: of several events at once, the first is heard.
var effects = []effect{
	{rules.Ended, 14, tune(note{392, 160}, note{330, 160}, note{262, 160}, note{196, 420})},
	{rules.LevelUp, 14, tune(note{523, 70}, note{784, 70}, note{1047, 70}, note{784, 70}, note{1047, 70}, note{1568, 240})},
	{rules.ClearedFour, 14, tune(note{523, 60}, note{659, 60}, note{784, 60}, note{1047, 260})},
	{rules.Cleared, 12, tune(note{659, 70}, note{988, 180})},
	{rules.Settled, 16, tune(note{147, 70})},
	{rules.Rotated, 6, tune(note{880, 30})},
	{rules.Moved, 4, tune(note{587, 18})},
}

// tune returns a function that makes the samples when they are first wanted:
// triangle waves that rise in a millisecond and die away to nothing.
func tune(notes ...note) func() []int8 {
	return sync.OnceValue(func() (data []int8) {
		const attack = sampleRate / 1000
		for _, n := range notes {
			length := n.millis * sampleRate / 1000 &^ 1
			for i := range length {
				phase := (i*n.hertz%sampleRate*512/sampleRate + 128) % 512
				wave := min(phase, 512-phase) - 128
				left := 256 * (length - i) / length
				data = append(data, int8(wave*min(i, attack)/attack*left*left/(257*257)))
			}
		}
		return data
	})
}

// A Speaker plays one effect at a time, and gives way to music and speech. It
// has a client of its own, since Esc must cut short whatever is playing.
type Speaker struct {
	process *apps.Process
	client  *audio.Client
	rank    int // of the last effect
	last    *audio.Request
	err     error
}

// Open returns a Speaker, which must be closed.
func Open(p *apps.Process) *Speaker { return &Speaker{process: p, client: p.Audio.Open()} }

// Close stops any effect.
func (s *Speaker) Close() { s.client.Close() }

// Err returns the first error of the audio device.
func (s *Speaker) Err() error { return s.err }

// Play starts the effect of some events, unless one that ranks higher is playing.
func (s *Speaker) Play(e rules.Events) {
	for rank, effect := range effects {
		if e&effect.event == 0 {
			continue
		}
		if s.last == nil || s.last.Done() || rank <= s.rank {
			s.rank, s.err = rank, cmp.Or(s.err, s.start(effect))
		}
		return
	}
}

func (s *Speaker) start(e effect) error {
	if err := s.client.Free(s.client.Channels()); err != nil {
		return err
	}
	channels, err := s.client.Allocate(audio.Effect, append(audio.AnyPair(), audio.AnyChannel()...)...)
	if errors.Is(err, audio.ErrAllocFailed) {
		return nil
	}
	write := audio.Write{Data: e.data(), Period: s.process.Timing().Clock.Period(sampleRate), Volume: e.volume, Cycles: 1}
	for _, side := range []audio.Mask{channels & audio.Left, channels & audio.Right} {
		if side != 0 && err == nil {
			s.last, err = s.client.Write(side, write)
		}
	}
	if err == nil {
		s.last.OnDone = s.finish
	}
	return err
}

// finish frees the channels, unless a later effect is playing on them.
func (s *Speaker) finish() {
	if s.last != nil && s.last.Done() && s.client.Channels() != 0 {
		s.err = cmp.Or(s.err, s.client.Free(s.client.Channels()))
	}
}
