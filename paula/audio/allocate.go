package audio

import (
	"math"
	"slices"
)

// Mask is a set of channels: bit n stands for channel n.
type Mask uint8

// Some sets of channels.
const (
	Left  Mask = 1<<0 | 1<<3
	Right Mask = 1<<1 | 1<<2
	All   Mask = Left | Right
)

// Channel returns the mask of channel n alone.
func Channel(n int) Mask { return 1 << n }

// AnyChannel returns the masks that ask for any one channel.
func AnyChannel() []Mask { return []Mask{1, 2, 4, 8} }

// AnyPair returns the masks that ask for one channel on each side.
func AnyPair() []Mask { return []Mask{3, 5, 10, 12} }

// Precedence ranks claims to a channel. A channel can be stolen only from a
// strictly lower precedence.
type Precedence int8

// Precedences from the ranges that the ROM Kernel Manual recommends.
const (
	Unstoppable Precedence = 127
	Speech      Precedence = 75
	Music       Precedence = 0
	Effect      Precedence = -60
	Background  Precedence = -90
)

// Allocate takes the first of the masks whose channels are all free, or else the
// one whose owners rank lowest, if they all rank below p. It returns the mask
// taken, with its channels reset, or [ErrAllocFailed]. It never waits, so it
// cannot take a locked channel. No masks at all succeed, and take nothing.
// Channels that the client holds already are in use like any others.
func (c *Client) Allocate(p Precedence, masks ...Mask) (Mask, error) {
	if c.closed {
		return 0, ErrNoAllocation
	}
	m, ok := c.choose(p, masks, c.device.locked())
	if !ok {
		return 0, ErrAllocFailed
	}
	c.take(m, p)
	return m, nil
}

// Await is like [Client.Allocate], but waits until one of the masks can be had.
// That may be at once. It is also how a client gets stolen channels back.
func (c *Client) Await(p Precedence, masks ...Mask) *Request {
	r := &Request{client: c, precedence: p, masks: slices.Clone(masks)}
	if c.closed {
		r.reply(ErrNoAllocation)
		return r
	}
	d := c.device
	i := 0
	for i < len(d.waiting) && d.waiting[i].precedence >= p {
		i++
	}
	d.waiting = slices.Insert(d.waiting, i, r)
	d.retry()
	return r
}

// Free resets the channels and gives them up.
func (c *Client) Free(m Mask) error {
	err := c.each(m, (*unit).release)
	c.device.retry()
	return err
}

// SetPrecedence changes the precedence at which the channels are held.
func (c *Client) SetPrecedence(m Mask, p Precedence) error {
	err := c.each(m, func(u *unit) { u.precedence = p })
	c.device.retry()
	return err
}

// Lock keeps the channels from being taken without warning. The request ends with
// [ErrStolen] when a higher precedence awaits one of them, and that allocation
// then waits until the channel is freed. The request ends without error once the
// channels have all been freed, or are under a newer lock.
func (c *Client) Lock(m Mask) (*Request, error) {
	if !c.owns(m) {
		return nil, ErrNoAllocation
	}
	r := &Request{client: c, channels: m}
	for u := range c.units(m) {
		u.unlock()
		u.lock = r
	}
	c.device.retry()
	return r, nil
}

// choose returns the best of the masks that avoid the barred channels.
func (c *Client) choose(p Precedence, masks []Mask, barred Mask) (best Mask, ok bool) {
	lowest := int(p)
	for _, m := range masks {
		if m&(barred|^All) != 0 {
			continue
		}
		if rank := c.device.rank(m); rank < lowest {
			best, lowest, ok = m, rank, true
		}
	}
	return best, ok || len(masks) == 0
}

// rank returns the highest precedence at which any of the channels is held.
func (d *Device) rank(m Mask) int {
	rank := math.MinInt
	for n := range d.units {
		if u := &d.units[n]; m&Channel(n) != 0 && u.owner != nil {
			rank = max(rank, int(u.precedence))
		}
	}
	return rank
}

func (d *Device) locked() (m Mask) {
	for n := range d.units {
		if d.units[n].lock != nil {
			m |= Channel(n)
		}
	}
	return m
}

func (c *Client) take(m Mask, p Precedence) {
	d := c.device
	for n := range d.units {
		if m&Channel(n) == 0 {
			continue
		}
		u := &d.units[n]
		if victim := u.owner; victim != nil {
			lost := victim.Channels() & m
			for v := range victim.units(lost) {
				v.release()
			}
			if victim != c {
				d.notices = append(d.notices, notice{victim: victim, stolen: lost})
			}
		}
		u.owner, u.precedence = c, p
	}
}

// retry grants the waiting allocations that can now be met, and warns the
// holders of locks that stand in their way.
func (d *Device) retry() {
	d.waiting = slices.DeleteFunc(d.waiting, func(r *Request) bool {
		if m, ok := r.client.choose(r.precedence, r.masks, d.locked()); ok {
			r.client.take(m, r.precedence)
			r.channels = m
			r.reply(nil)
			return true
		}
		wanted, _ := r.client.choose(r.precedence, r.masks, 0)
		for n := range d.units {
			if lock := d.units[n].lock; lock != nil && wanted&Channel(n) != 0 {
				lock.reply(ErrStolen)
			}
		}
		return false
	})
}
