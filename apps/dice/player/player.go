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

	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/paula"
	"github.com/lorraine/lorraine/paula/audio"
)

// ticks count the colour clock, from when the chip was made.
type ticks = int64

const (
	millisecond ticks = 3550 // near enough on PAL and NTSC

	ahead  = 25 * millisecond // how far the queues reach: a field, and some to spare
	notice = 8 * millisecond  // how much further notes are given to their voices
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
	origin  ticks    // when it began
	bars    int      // how many have been turned into strokes since
	strokes []stroke // those that no voice has been given yet
}

// New returns a stopped player whose current waltz is w. It holds channels only
// while it sounds.
func New(device *audio.Device, w waltz.Waltz, options Options) *Player {
	options.Tempo = min(max(cmp.Or(options.Tempo, waltz.DefaultTempo), waltz.MinTempo), waltz.MaxTempo)
	if options.Instrument == nil {
		options.Instrument = fortepiano()
	}
	p := &Player{options: options, chip: device.Chip(), client: device.Open(), waltz: w}
	for n := range p.voices {
		p.voices[n] = voice{client: p.client, channel: audio.Channel(n)}
	}
	return p
}

// Play starts the waltz from its first bar, even if it is playing already.
func (p *Player) Play() {
	p.Stop()
	p.from = 0
	p.Continue()
}

// Stop lets the dampers fall, and remembers the bar that was being played.
func (p *Player) Stop() {
	p.from, _ = p.Position()
	p.playing, p.strokes = false, nil
	for i := range p.voices {
		p.voices[i].damp(p.horizon)
	}
}

// Continue plays from the start of the bar that was played last, in the same
// time through the repeat. It does nothing while the waltz is playing.
func (p *Player) Continue() {
	if !p.playing {
		p.playing, p.bars = true, 0
		p.origin = max(p.chip.Now(), p.horizon) + notice
	}
}

// Load discards the current waltz for w, which starts at once if one was playing.
func (p *Player) Load(w waltz.Waltz) {
	wasPlaying := p.playing
	p.Stop()
	p.waltz, p.from = w, 0
	if wasPlaying {
		p.Continue()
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
	bars := int64(p.from) + pulses/int64(waltz.BarLength)
	if p.options.Once {
		bars = min(bars, waltz.Places-1)
	}
	return int(bars % waltz.Places), waltz.Pulses(pulses % int64(waltz.BarLength))
}

// State describes the waltz and how far it has got.
func (p *Player) State() waltz.State {
	place, _ := p.Position()
	state := p.waltz.State()
	state.Playing, state.Bar = p.playing, p.waltz.Bar(place).Number
	return state
}

// Update queues the sound for the time to come. Unless the player is idle, call
// it before each run of the device, and run that for MaxInterval at most.
func (p *Player) Update() {
	if p.Idle() {
		return
	}
	now := p.chip.Now()
	p.horizon = now + ahead
	for i := range p.voices {
		p.voices[i].claim(p.chip, p.playing)
	}
	if p.playing {
		p.deal(now)
	}
	for i := range p.voices {
		p.voices[i].update(now, p.horizon, p.playing)
	}
}

// deal gives the strokes that are nearly due to the voices.
func (p *Player) deal(now ticks) {
	for {
		if len(p.strokes) == 0 && !p.readBar() {
			if now >= p.timeOf(p.bars, 0) {
				p.Stop()
			}
			return
		}
		s := p.strokes[0]
		if s.start >= p.horizon+notice {
			return
		}
		p.strokes = p.strokes[1:]
		if v := p.voiceFor(s); v != nil && s.start >= now {
			v.notes = append(v.notes, note{stroke: s, tone: p.options.Instrument.tone(s.pitch, p.chip.Clock())})
		}
	}
}

// readBar turns the next bar into strokes, if there is one.
func (p *Player) readBar() bool {
	place := p.from + p.bars
	if p.options.Once && place >= waltz.Places {
		return false
	}
	p.strokes = interpret(p.waltz.Bar(place%waltz.Places), func(at waltz.Pulses) ticks { return p.timeOf(p.bars, at) })
	p.bars++
	return true
}

// voiceFor returns the voice that can best be spared, or nil if each is playing
// something more important.
func (p *Player) voiceFor(s stroke) (best *voice) {
	lowest := unthinkable
	for i := range p.voices {
		if cost := p.voices[i].cost(s); cost < lowest {
			best, lowest = &p.voices[i], cost
		}
	}
	return best
}

// timeOf counts from the origin, so that rounding never adds up.
func (p *Player) timeOf(bars int, into waltz.Pulses) ticks {
	return p.origin + (int64(bars)*int64(waltz.BarLength)+int64(into))*p.ticksAMinute()/p.pulsesAMinute()
}

func (p *Player) ticksAMinute() int64  { return 60 * int64(p.chip.Clock()) }
func (p *Player) pulsesAMinute() int64 { return int64(p.options.Tempo) * int64(waltz.Eighth) }
