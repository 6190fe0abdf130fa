package live

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/lorraine/lorraine/paula"
)

const (
	// retryPeriod passes before each attempt to open a missing card, the first too,
	// since a sound server that is shutting down still takes clients.
	retryPeriod = time.Second
	// A card that plays nothing for stuckAfter is closed, and tried again after
	// stuckRetry. Waking a wireless speaker can take seconds.
	stuckAfter = 5 * time.Second
	stuckRetry = 30 * time.Second
	fadeTime   = 5 * time.Millisecond
)

// Options are a Player's settings. The zero value is ready to use.
type Options struct {
	Latency time.Duration // the minimum; zero means DefaultLatency
	Mute    bool          // leaves the sound card alone
	Warn    func(error)   // is told the first time that the card is missing or lost; may be nil
}

// A Player plays sound aloud. While the card is missing it keeps time in
// silence and tries to open it again, so none of its methods can fail. It is not
// safe for concurrent use.
type Player struct {
	open    Opener // nil if muted
	warn    func(error)
	latency latency

	card       Device // nil while closed or missing
	null       nullDevice
	retryAt    time.Time
	queue      []paula.Frame // a copy of the device's queue
	consumedAt time.Time     // when the device last took some of it
	readyAt    time.Time     // when Ready was to fire
}

// NewPlayer returns a Player that opens its card when it is first needed.
func NewPlayer(open Opener, o Options) *Player {
	if o.Mute {
		open = nil
	}
	return &Player{open: open, warn: o.Warn, latency: latency{least: cmp.Or(o.Latency, DefaultLatency)}}
}

// Open opens the sound card, unless it is open already.
func (p *Player) Open() {
	if p.card != nil || p.open == nil || time.Now().Before(p.retryAt) {
		return
	}
	card, err := p.open(framesIn(p.latency.buffer()))
	if err == nil {
		p.trimQueue()
		p.card, p.consumedAt = card, time.Now()
		err = card.Queue(p.queue) // takes over from the null device
	}
	if err != nil {
		p.fail(err, retryPeriod)
	}
}

// Close releases the card, until more is played. What is queued is not heard.
func (p *Player) Close() {
	p.device().Close()
	p.card, p.queue, p.readyAt = nil, p.queue[:0], time.Time{}
	p.null.Clear()
}

func (p *Player) device() Device {
	if p.card == nil {
		return &p.null
	}
	return p.card
}

func (p *Player) fail(cause error, retry time.Duration) {
	if p.card != nil {
		p.Close()
	}
	p.retryAt = time.Now().Add(retry)
	if p.warn != nil {
		p.warn(fmt.Errorf("no sound: %w", cause))
		p.warn = nil
	}
}

// Queue adds frames to those that wait to be played, and returns at once.
func (p *Player) Queue(frames []paula.Frame) {
	p.latency.observe(cmp.Or(p.readyAt, time.Now()))
	p.readyAt = time.Time{}
	p.Open()
	p.trimQueue()
	if err := p.device().Queue(frames); err != nil {
		p.fail(err, retryPeriod)
		_ = p.null.Queue(frames) // which cannot fail
	}
	p.queue = append(p.queue, frames...)
}

// trimQueue drops from the copy what the device has taken, and closes a card that is stuck.
func (p *Player) trimQueue() {
	left := p.device().Queued()
	if left == 0 || left < len(p.queue) {
		p.queue, p.consumedAt = p.queue[len(p.queue)-left:], time.Now()
	} else if p.card != nil && time.Since(p.consumedAt) > stuckAfter {
		p.fail(errors.New("the sound card has stopped playing"), stuckRetry)
	}
}

// Queued returns how long the frames that wait will last.
func (p *Player) Queued() time.Duration {
	p.trimQueue()
	return paula.Duration(len(p.queue))
}

// Room returns how much more sound would fill the queue.
func (p *Player) Room() time.Duration { return p.latency.current() - p.Queued() }

// Ready returns a channel that fires when the queue should be half empty.
func (p *Player) Ready() <-chan time.Time {
	wait := max(p.Queued()-p.latency.current()/2, p.latency.buffer()/4)
	p.readyAt = time.Now().Add(wait)
	return time.After(wait)
}

// Play queues frames and waits until there is room for more, or the context
// ends. A caller in a loop therefore keeps the card's pace.
func (p *Player) Play(ctx context.Context, frames []paula.Frame) {
	p.Queue(frames)
	for p.Room() <= 0 && ctx.Err() == nil {
		select {
		case <-p.Ready():
		case <-ctx.Done():
		}
	}
}

// Drain waits until all that was queued has been heard, or the context ends.
func (p *Player) Drain(ctx context.Context) {
	if p.card != nil { // silence pushes the end through the system's own buffers
		p.Queue(silence(2 * DefaultLatency))
	}
	for p.Queued() > 0 && ctx.Err() == nil {
		select {
		case <-time.After(max(p.Queued(), p.latency.buffer()/4)):
		case <-ctx.Done():
		}
	}
}

// Cut fades the sound out now, and drops the rest of the queue.
func (p *Player) Cut() {
	p.trimQueue()
	p.device().Clear()
	fade := p.queue[:min(len(p.queue), framesIn(fadeTime))]
	for i, f := range fade {
		gain := 1 - float32(i+1)/float32(len(fade))
		fade[i] = paula.Frame{Left: f.Left * gain, Right: f.Right * gain}
	}
	p.queue = nil
	p.Queue(fade)
}
