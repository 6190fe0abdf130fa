package paula

// Channels is the number of channels. 0 and 3 are on the left, 1 and 2 on the
// right.
const Channels = 4

// Chip is one Paula. It must be made by [New], and is not safe for concurrent use.
type Chip struct {
	clock   Clock
	now     int64 // the next tick to run
	channel [Channels]channel

	dmacon, adkcon, intena, intreq uint16

	output Output
	deaf   bool
	mixer  mixer
}

// New returns a chip with cleared registers, the [DefaultOutput] and the LED
// filter off. Any clock but NTSC is taken as PAL.
func New(clock Clock) *Chip {
	if clock != NTSC {
		clock = PAL
	}
	c := &Chip{clock: clock, mixer: newMixer(clock)}
	for n := range c.channel {
		c.channel[n] = channel{n: uint8(n), next: never, due: never, changed: -never}
	}
	c.SetOutput(DefaultOutput())
	return c
}

// Clock returns the chip's clock.
func (c *Chip) Clock() Clock { return c.clock }

// Now returns the number of ticks run so far.
func (c *Chip) Now() int64 { return c.now }

// Quiet reports whether every channel is idle and the filters have had time to
// drain, so that the output is exactly zero until a register is written.
func (c *Chip) Quiet() bool {
	for n := range c.channel {
		if ch := &c.channel[n]; ch.state != Idle || c.now-ch.changed < drainTicks {
			return false
		}
	}
	return true
}

// Run lets ticks pass, and appends to out the frames that they complete. It
// allocates only if out is too small.
func (c *Chip) Run(ticks int, out []Frame) []Frame {
	return c.collect(c.run(c.now+int64(ticks), 0, out))
}

// RunToInterrupt is like [Chip.Run], but returns as soon as an interrupt is both
// requested and enabled, so that the caller can act as its handler. [Chip.Now]
// is then one more than the tick that raised it. No time passes until the
// request is cleared.
func (c *Chip) RunToInterrupt(ticks int, out []Frame) []Frame {
	return c.collect(c.Advance(ticks, out))
}

// Advance is a cheaper [Chip.RunToInterrupt] for a handler that is called often.
// It leaves the last few frames to a later call; a Run of no ticks fetches them.
// Until then, the data that is playing must not change.
func (c *Chip) Advance(ticks int, out []Frame) []Frame {
	var enabled uint16
	if c.intena&IntMaster != 0 {
		enabled = c.intena
	}
	return c.run(c.now+int64(ticks), enabled, out)
}

func (c *Chip) run(end int64, stopOn uint16, out []Frame) []Frame {
	for c.now < end && c.intreq&stopOn == 0 {
		limit := min(end, c.mixer.blockEnd)
		for ch, tick := c.earliest(); tick < limit; ch, tick = c.earliest() {
			c.now = tick
			c.catchUp(ch)
			c.advance(ch)
			c.startStream(ch)
			if c.intreq&stopOn != 0 {
				limit = c.now + 1 // the other channels still get this tick
			}
		}
		c.now = limit
		if limit == c.mixer.blockEnd {
			out = c.collect(out)
			c.mixer.nextBlock()
		}
	}
	return out
}

// earliest returns the channel that needs attention next, the lowest on a tie,
// and when.
func (c *Chip) earliest() (*channel, int64) {
	ch := &c.channel
	first := min(ch[0].event()<<2, ch[1].event()<<2|1, ch[2].event()<<2|2, ch[3].event()<<2|3)
	return &ch[first&3], first >> 2
}

// mix brings the sound up to the present.
func (c *Chip) mix() {
	for n := range c.channel {
		c.catchUp(&c.channel[n])
	}
	if !c.deaf {
		c.mixer.mix(c.now)
	}
}

// collect appends the frames that are complete and have not been handed out.
func (c *Chip) collect(out []Frame) []Frame {
	c.mix()
	return append(out, c.mixer.take()...)
}
