package audio

import (
	"iter"
	"math/bits"
	"slices"
)

// Client is one user of the device; it stands for the Amiga's allocation key.
//
// A command that takes a mask acts on those of its channels that the client
// holds, and returns [ErrNoAllocation] if there were others.
type Client struct {
	// OnStolen, if set, is told of channels lost to a higher precedence. Their
	// writes have been aborted.
	OnStolen func(lost Mask)

	device *Device
	closed bool
}

// Open returns a new client, which holds no channels.
func (d *Device) Open() *Client { return &Client{device: d} }

// Close aborts the client's requests and frees its channels. It can allocate no
// more. Closing again does nothing.
func (c *Client) Close() {
	c.closed = true
	d := c.device
	d.waiting = slices.DeleteFunc(d.waiting, func(r *Request) bool {
		if r.client == c {
			r.reply(ErrAborted)
		}
		return r.done
	})
	for u := range c.units(All) {
		u.release()
	}
	d.retry()
}

// Channels returns the channels that the client holds now.
func (c *Client) Channels() (m Mask) {
	for n := range c.device.units {
		if c.device.units[n].owner == c {
			m |= Channel(n)
		}
	}
	return m
}

// Current returns the write that is playing, or is first in line, on the lowest
// channel of the mask. It is nil if there is none, or if the channel is another's.
func (c *Client) Current(m Mask) *Request {
	if u := c.lowest(m); u != nil && len(u.queue) > 0 {
		return u.queue[0]
	}
	return nil
}

// Queued returns how many writes, the current one included, have yet to end on
// the lowest channel of the mask.
func (c *Client) Queued(m Mask) int {
	if u := c.lowest(m); u != nil {
		return len(u.queue)
	}
	return 0
}

// When says when a command acts on the write in progress.
type When bool

// The choices of [When].
const (
	Now        When = false
	AtCycleEnd When = true // the Amiga's SYNCCYCLE
)

// SetPeriodVolume changes the channels' period and volume. They last until a
// write brings its own.
func (c *Client) SetPeriodVolume(m Mask, period, volume int, when When) error {
	if err := checkTuning(period, volume); err != nil {
		return err
	}
	return c.each(m, func(u *unit) { u.retune(tuning{uint16(period), uint16(volume)}, when) })
}

// Finish ends each channel's current write without an error, and lets the next
// one follow.
func (c *Client) Finish(m Mask, when When) error {
	return c.each(m, func(u *unit) { u.finish(when) })
}

// WaitCycle returns a request that ends with the present cycle on the lowest
// channel of the mask, or at once if that has no write.
func (c *Client) WaitCycle(m Mask) (*Request, error) {
	u := c.lowest(m)
	if u == nil {
		return nil, ErrNoAllocation
	}
	r := &Request{client: c, channels: Channel(u.n)}
	if len(u.queue) == 0 {
		r.reply(nil)
	} else {
		u.cycleWaiters = append(u.cycleWaiters, r)
	}
	return r, nil
}

// Flush aborts the channels' current and queued requests.
func (c *Client) Flush(m Mask) error { return c.each(m, (*unit).flush) }

// Stop silences the channels, and lets writes queue on them until [Client.Start].
// The rest of the interrupted cycle is lost.
func (c *Client) Stop(m Mask) error { return c.each(m, (*unit).stop) }

// Start resumes stopped channels, in step.
func (c *Client) Start(m Mask) error {
	return c.each(m, func(u *unit) { u.stopped = false })
}

// Reset flushes the channels, forgets their period and volume, and lifts a stop.
func (c *Client) Reset(m Mask) error { return c.each(m, (*unit).reset) }

// units yields the client's own units among those of the mask.
func (c *Client) units(m Mask) iter.Seq[*unit] {
	return func(yield func(*unit) bool) {
		for n := range c.device.units {
			if u := &c.device.units[n]; m&Channel(n) != 0 && u.owner == c && !yield(u) {
				return
			}
		}
	}
}

func (c *Client) owns(m Mask) bool { return m != 0 && m&^c.Channels() == 0 }

// lowest returns the unit of the mask's lowest channel, if it is the client's.
func (c *Client) lowest(m Mask) *unit {
	if n := bits.TrailingZeros(uint(m)); n < len(c.device.units) && c.device.units[n].owner == c {
		return &c.device.units[n]
	}
	return nil
}

func (c *Client) each(m Mask, command func(*unit)) error {
	others := m &^ c.Channels()
	for u := range c.units(m) {
		command(u)
	}
	if others != 0 {
		return ErrNoAllocation
	}
	return nil
}
