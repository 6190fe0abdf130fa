package live

import (
	"errors"
	"runtime"
	"time"

	"github.com/lorraine/lorraine/paula"
)

const ms = time.Millisecond

// Simulated time passes far faster if no second thread is woken at each step.
func init() { runtime.GOMAXPROCS(1) }

// A modelCard is a sound card whose crystal may be off, for simulated time.
type modelCard struct {
	speed   float64 // 1 is true
	missing bool
	keep    bool // whether heard is filled

	buffer   int
	openedAt time.Time // zero while closed
	taken    int       // buffers, since then
	queue    []paula.Frame

	heard          []paula.Frame
	gaps, attempts int
	warnings       []error
}

var errUnplugged = errors.New("unplugged")

func (c *modelCard) player(latency time.Duration) *Player {
	return NewPlayer(c.open, Options{Latency: latency, Warn: func(err error) { c.warnings = append(c.warnings, err) }})
}

func (c *modelCard) open(buffer int) (Device, error) {
	c.attempts++
	if c.missing {
		return nil, errUnplugged
	}
	c.buffer, c.openedAt, c.taken = buffer, time.Now(), 0
	return c, nil
}

func (c *modelCard) Queue(frames []paula.Frame) error {
	if c.missing {
		return errUnplugged
	}
	c.Queued()
	c.queue = append(c.queue, frames...)
	return nil
}

// Queued first takes the buffers that have become due.
func (c *modelCard) Queued() int {
	for ; (c.taken+1)*c.buffer <= c.played(); c.taken++ {
		n := min(c.buffer, len(c.queue))
		if n < c.buffer {
			c.gaps++
		}
		if c.keep {
			c.heard = append(c.heard, c.queue[:n]...)
		}
		c.queue = c.queue[n:]
	}
	return len(c.queue)
}

func (c *modelCard) Clear() { c.queue = nil }
func (c *modelCard) Close() { c.queue, c.openedAt = nil, time.Time{} }

func (c *modelCard) played() int {
	return int(time.Since(c.openedAt).Seconds() * c.speed * paula.FrameRate)
}

// latency returns when a frame that is queued now will be played.
func (c *modelCard) latency() time.Duration {
	return paula.Duration(c.Queued() + c.buffer - c.played()%c.buffer)
}
