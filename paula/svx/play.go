package svx

import (
	"errors"
	"fmt"
	"slices"

	"github.com/lorraine/lorraine/paula"
	"github.com/lorraine/lorraine/paula/audio"
)

// Sound is a voice and the way to play it.
type Sound struct {
	Voice  *Voice
	Period int  // 0 for the voice's own rate
	Octave int  // 0 is the highest
	Loop   bool // repeat the whole octave, not just its repeat part
	Once   bool // play straight through to the end; it overrides Loop
}

// SoundError says which of the sounds given to [Play] could not be played.
type SoundError struct {
	Index int
	Err   error
}

func (e *SoundError) Error() string { return fmt.Sprintf("sound %d: %v", e.Index+1, e.Err) }
func (e *SoundError) Unwrap() error { return e.Err }

// Player is a set of sounds that are playing.
type Player struct {
	client  *audio.Client
	ticks   int64
	endless bool
}

// Play starts the sounds in step. They take channels 0 to 3 in order, except
// that a stereo voice takes one on the left and one on the right. Each plays its
// one-shot part, and then its repeat part without end, unless [Sound.Once] is set.
// A voice whose rate is beyond Paula's is played at a half or a third of that rate,
// at its true pitch. Envelopes and [Voice.Side] are not applied.
func Play(device *audio.Device, precedence audio.Precedence, sounds ...Sound) (*Player, error) {
	var parts []part
	var used audio.Mask
	for i, s := range sounds {
		more, err := s.parts(device.Chip().Clock(), &used)
		if err != nil {
			return nil, &SoundError{Index: i, Err: err}
		}
		parts = append(parts, more...)
	}
	p := &Player{client: device.Open()}
	if _, err := p.client.Allocate(precedence, used); err != nil {
		return nil, err
	}
	for _, part := range parts {
		p.ticks = max(p.ticks, int64(len(part.OneShot))*int64(part.period))
		p.endless = p.endless || len(part.Repeat) > 0
		if err := part.start(p.client); err != nil {
			p.Close()
			return nil, err
		}
	}
	return p, nil
}

// Endless reports whether any of the sounds repeats until the player is closed.
func (p *Player) Endless() bool { return p.endless }

// Ticks returns the length of the longest one-shot part.
func (p *Player) Ticks() int64 { return p.ticks }

// Done reports whether every sound has ended, or has lost its channel.
func (p *Player) Done() bool {
	for n := range paula.Channels {
		if p.client.Queued(audio.Channel(n)) > 0 {
			return false
		}
	}
	return true
}

// Close ends the sounds softly and frees their channels.
func (p *Player) Close() { p.client.Close() }

// part is what one channel plays.
type part struct {
	Octave
	channel        audio.Mask
	period, volume int
}

// parts gives each of the sound's tracks a channel, and adds those to used.
func (s Sound) parts(clock paula.Clock, used *audio.Mask) ([]part, error) {
	v := s.Voice
	if err := v.check(); err != nil {
		return nil, err
	}
	if n := len(v.Tracks[0]); s.Octave < 0 || s.Octave >= n {
		return nil, fmt.Errorf("there is no octave %d: the voice has 0 to %d", s.Octave, n-1)
	}
	period, step, err := s.period(clock)
	if err != nil {
		return nil, err
	}
	var parts []part
	for i, track := range v.Tracks {
		free := audio.All &^ *used
		if len(v.Tracks) > 1 {
			free &= [...]audio.Mask{audio.Left, audio.Right}[i%2]
		}
		if free == 0 {
			return nil, errors.New("no channel is left for it: Paula has four, and a stereo sound takes two")
		}
		o := track[s.Octave]
		switch {
		case s.Once:
			o = Octave{OneShot: slices.Concat(o.OneShot, o.Repeat, o.Tail)}
		case s.Loop:
			o = Octave{Repeat: slices.Concat(o.OneShot, o.Repeat)}
		}
		p := part{Octave: o.ForDMA(step), channel: free & -free, period: period, volume: v.PaulaVolume()}
		*used |= p.channel
		parts = append(parts, p)
	}
	return parts, nil
}

// period returns the period, and the step for [Octave.ForDMA].
func (s Sound) period(clock paula.Clock) (period, step int, err error) {
	period, step = s.Period, 1
	if rate := s.Voice.Rate; period == 0 {
		if rate == 0 || clock.Period(rate) > audio.MaxPeriod {
			return 0, 0, fmt.Errorf("its rate of %d Hz cannot be played: give it a period", rate)
		}
		for period = clock.Period(rate); period < audio.MinPeriod; period = (int(clock)*step + rate/2) / rate {
			step++
		}
	}
	if period < audio.MinPeriod || period > audio.MaxPeriod {
		return 0, 0, fmt.Errorf("period %d is out of range: use %d to %d", period, audio.MinPeriod, audio.MaxPeriod)
	}
	return period, step, nil
}

// PaulaVolume returns the voice's volume from 1 to 64. One too small to hear is
// taken as full: it comes from a writer that left it out, or stored 64.
func (v *Voice) PaulaVolume() int {
	const step = Unity / audio.MaxVolume
	if volume := (min(v.Volume, Unity) + step/2) / step; volume > 0 {
		return int(volume)
	}
	return audio.MaxVolume
}

func (p part) start(c *audio.Client) error {
	if _, err := p.queue(c, p.OneShot, 1); err != nil {
		return err
	}
	if len(p.Repeat) <= audio.MaxLength {
		_, err := p.queue(c, p.Repeat, 0)
		return err
	}
	return p.queueLongLoop(c)
}

// queueLongLoop plays a loop that is too long for one write: each lap queues the next.
func (p part) queueLongLoop(c *audio.Client) error {
	first, err := p.queue(c, p.Repeat, 1)
	if err == nil {
		// Only the loss of the channel can fail now, and that ends the sound.
		first.OnStart = func() { _ = p.queueLongLoop(c) }
	}
	return err
}

// queue writes data of any length, and returns the first of the requests.
func (p part) queue(c *audio.Client, data []int8, cycles int) (first *audio.Request, err error) {
	for piece := range slices.Chunk(data, audio.MaxLength) {
		r, err := c.Write(p.channel, audio.Write{Data: piece, Period: p.period, Volume: p.volume, Cycles: cycles})
		if err != nil {
			return nil, err
		}
		if first == nil {
			first = r
		}
	}
	return first, nil
}
