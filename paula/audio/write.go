package audio

import "fmt"

// The limits of a write.
const (
	MinPeriod = 124 // any faster, and DMA falls behind
	MaxPeriod = 65535
	MaxVolume = 64
	MaxLength = 131072 // bytes
	MaxCycles = 65535
	MinRest   = 2 * MinPeriod // ticks
	MaxRest   = 1<<31 - 1     // ticks, or ten minutes
)

// Write is a sound for one channel.
type Write struct {
	// Data is an even number of samples, 2 to MaxLength. It is not copied, so it
	// must be left alone until the write is done.
	Data []int8
	// Period is the ticks that each sample lasts, and Volume is 0 to 64. With a
	// period of 0, the channel keeps both its last period and its last volume.
	Period, Volume int
	// Cycles is how many times the data is played. As on the Amiga, 0 is endless.
	Cycles int
}

func (w Write) check() error {
	switch n := len(w.Data); {
	case n < 2 || n > MaxLength || n%2 != 0:
		return fmt.Errorf("audio write of %d bytes: the length must be even, from 2 to %d", n, MaxLength)
	case w.Cycles < 0 || w.Cycles > MaxCycles:
		return fmt.Errorf("audio write of %d cycles: use 1 to %d, or 0 for no end", w.Cycles, MaxCycles)
	case w.Period == 0:
		return nil
	}
	return checkTuning(w.Period, w.Volume)
}

func checkTuning(period, volume int) error {
	if period < MinPeriod || period > MaxPeriod {
		return fmt.Errorf("period %d is out of range: use %d to %d", period, MinPeriod, MaxPeriod)
	}
	if volume < 0 || volume > MaxVolume {
		return fmt.Errorf("volume %d is out of range: use 0 to %d", volume, MaxVolume)
	}
	return nil
}

// tuning is a period and a volume. Its zero value means "no change".
type tuning struct{ period, volume uint16 }

// block is a write as the chip takes it.
type block struct {
	data   []int8
	words  int
	cycles int // how many have yet to end, or 0 for an endless write
	tuning tuning

	// lastPeriod is set for a rest, whose last byte is stretched to fit. A rest's
	// tuning is not kept for later writes.
	lastPeriod uint16
}

func (b *block) isRest() bool { return b.lastPeriod != 0 }

// Write queues a write on the lowest channel of the mask.
func (c *Client) Write(m Mask, w Write) (*Request, error) {
	if err := w.check(); err != nil {
		return nil, err
	}
	u := c.lowest(m)
	if u == nil {
		return nil, ErrNoAllocation
	}
	return u.enqueue(c.newWrite(u, w)), nil
}

func (c *Client) newWrite(u *unit, w Write) *Request {
	b := block{data: w.Data, words: len(w.Data) / 2, cycles: w.Cycles}
	if w.Period != 0 {
		b.tuning = tuning{uint16(w.Period), uint16(w.Volume)}
	}
	return &Request{client: c, channels: Channel(u.n), write: b}
}

// Rest queues a write of exactly so many ticks of silence, from [MinRest] to
// [MaxRest], on the lowest channel of the mask.
func (c *Client) Rest(m Mask, ticks int) (*Request, error) {
	if ticks < MinRest || ticks > MaxRest {
		return nil, fmt.Errorf("audio rest of %d ticks: use %d to %d", ticks, MinRest, MaxRest)
	}
	u := c.lowest(m)
	if u == nil {
		return nil, ErrNoAllocation
	}
	const usual = 512 // slow bytes cost little, but one that has begun cannot be cut short
	period := max(min(usual, ticks/2), ticks/MaxLength+1)
	words := ticks / (2 * period)
	b := block{
		words: words, cycles: 1,
		tuning:     tuning{period: uint16(period)},
		lastPeriod: uint16(ticks - (2*words-1)*period),
	}
	return u.enqueue(&Request{client: c, channels: Channel(u.n), write: b}), nil
}
