// Package player plays the dice game's waltzes through the audio device, with the
// meanings that the manual gives to PLAY, STOP, CONTINUE and NEW.
//
// A Player has no clock or goroutine of its own. Its owner calls Update once a
// video field, and the player keeps each channel's queue a little more than a
// field ahead. Notes and rests are queued end to end, so a note starts on its own
// tick, not on a field's.
//
// The left hand plays on the left and the right hand on the right. When there are
// more notes than channels, the melody comes first, then the bass, then the inner
// voices from the top. Channels lost to speech are taken back once they are free.
package player

import (
	"cmp"
	"math"

	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/paula"
	"github.com/lorraine/lorraine/paula/audio"
)

// ticks count the colour clock, from when the chip was made.
type ticks = int64

const (
	millisecond ticks = 3550 // near enough on PAL and NTSC

	queueLength = 25 * millisecond // how far the queues reach: a field, and some to spare
	leadTime    = 8 * millisecond  // how far beyond the queues notes are given to their voices
)

// MaxInterval is the most ticks that may pass between calls to Update without a
// gap in the sound. It is a little more than a PAL field.
const MaxInterval = 72000

// Options choose how waltzes are played. The zero value is ready to use.
type Options struct {
	Tempo      waltz.Tempo // 0 for the default; otherwise brought within its limits
	Instrument *Instrument // nil for the fortepiano
	Once       bool        // stop after one pass, rather than repeat until stopped
}

func (o Options) withDefaults() Options {
	o.Tempo = min(max(cmp.Or(o.Tempo, waltz.DefaultTempo), waltz.MinTempo), waltz.MaxTempo)
	if o.Instrument == nil {
		o.Instrument = fortepiano()
	}
	return o
}

// A Player holds the current waltz and plays it. It is not safe for concurrent use.
type Player struct {
	options Options
	chip    *paula.Chip
	client  *audio.Client
	voices  [paula.Channels]voice
	horizon ticks // the queues reach this far

	waltz   waltz.Waltz
	playing bool
	from    int      // the place at which playing began, or at which it will continue
	oneBar  bool     // it stops after that bar
	origin  ticks    // when it began
	bars    int      // how many bars have been turned into strokes since then
	strokes []stroke // those that no voice has been given yet
}

// New returns a stopped player whose current waltz is w. It holds channels only
// while it sounds.
func New(device *audio.Device, w waltz.Waltz, options Options) *Player {
	p := &Player{options: options.withDefaults(), chip: device.Chip(), client: device.Open(), waltz: w}
	for n := range p.voices {
		p.voices[n] = voice{client: p.client, channel: audio.Channel(n)}
	}
	return p
}

// Play starts the waltz from its first bar, even if it is playing already.
func (p *Player) Play() { p.PlayFrom(0) }

// PlayFrom is Play from a place in the pass, or from the nearest that there is.
func (p *Player) PlayFrom(place int) {
	p.Stop()
	p.from = min(max(place, 0), waltz.Places-1)
	p.Continue()
}

// PlayBar plays the bar at a place and stops there, unless Continue is called.
func (p *Player) PlayBar(place int) {
	p.PlayFrom(place)
	p.oneBar = true
}

// Stop lets the dampers fall, and remembers the bar that was being played.
func (p *Player) Stop() {
	p.from, _ = p.Position()
	p.playing, p.strokes = false, nil
	for i := range p.voices {
		p.voices[i].damp(p.horizon)
		p.voices[i].cancelLongRest()
	}
}

// Continue plays from the start of the bar that was played last, on the same pass
// through the repeat. It does nothing while the waltz is playing.
func (p *Player) Continue() {
	p.oneBar = false
	if !p.playing {
		p.playing, p.bars = true, 0
		p.origin = max(p.chip.Now(), p.horizon) + leadTime
	}
}

// Load discards the current waltz for w, which starts at once if one was playing.
func (p *Player) Load(w waltz.Waltz) {
	wasPlaying := p.playing && !p.oneBar
	p.Stop()
	p.waltz, p.from = w, 0
	if wasPlaying {
		p.Continue()
	}
}

// SetOptions applies from the next note on, with no break in the music.
func (p *Player) SetOptions(options Options) {
	old, pivot := int64(p.options.Tempo), max(p.chip.Now(), p.horizon)+leadTime
	p.options = options.withDefaults()
	stretch := func(t ticks) ticks { return pivot + (t-pivot)*old/int64(p.options.Tempo) }
	p.origin = stretch(p.origin)
	for i := range p.strokes {
		s := &p.strokes[i]
		s.start, s.end, s.release = stretch(s.start), stretch(s.end), stretch(s.release)
	}
	for i := range p.voices {
		p.voices[i].cancelLongRest()
	}
}

// Close silences the player at once and for good.
func (p *Player) Close() {
	p.Stop()
	p.client.Close()
}

// Waltz returns the current waltz.
func (p *Player) Waltz() waltz.Waltz { return p.waltz }

// Playing reports whether the waltz is under way.
func (p *Player) Playing() bool { return p.playing }

// Idle reports whether the player is stopped and its last note has died, so that
// it holds no channel and needs no Update.
func (p *Player) Idle() bool { return !p.playing && p.client.Channels() == 0 }

// Position returns the place in the pass that is being heard, and how far into
// that bar. While stopped it is where Continue would start.
func (p *Player) Position() (place int, into waltz.Pulses) {
	if !p.playing {
		return p.from, 0
	}
	pulses := max(0, p.chip.Now()-p.origin) * p.pulsesAMinute() / p.ticksAMinute()
	bars := min(int64(p.from)+pulses/int64(waltz.BarLength), int64(p.lastPlace()))
	return int(bars % waltz.Places), waltz.Pulses(pulses % int64(waltz.BarLength))
}

// lastPlace returns the place after which playing stops by itself.
func (p *Player) lastPlace() int {
	switch {
	case p.oneBar:
		return p.from
	case p.options.Once:
		return waltz.Places - 1
	}
	return math.MaxInt
}

// State describes the waltz and how far it has got.
func (p *Player) State() waltz.State {
	place, _ := p.Position()
	state := p.waltz.State()
	state.Playing, state.Bar = p.playing, p.waltz.Bar(place).Number
	return state
}
