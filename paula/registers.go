package paula

// Bits of DMACON, ADKCON, INTENA and INTREQ. Shift those that end in 0 left by
// a channel's number.
const (
	Set = 1 << 15 // a write sets the other bits given; without it, clears them

	DMAAudio0 = 1 << 0 // DMACON: the channel's DMA
	DMAMaster = 1 << 9 // DMACON: all DMA

	AttachVolume0 = 1 << 0 // ADKCON: the channel's words go to the next one's VOL
	AttachPeriod0 = 1 << 4 // ADKCON: the channel's words go to the next one's PER

	IntAudio0 = 1 << 7  // INTENA and INTREQ: the channel's interrupt
	IntMaster = 1 << 14 // INTENA: all interrupts
)

// SetLC latches the location of channel n's next block, which is taken when DMA
// starts and at each wrap. The data is not copied.
func (c *Chip) SetLC(n int, data []int8) { c.synced(n).lc = data }

// SetLEN latches the length of channel n's next block in words, 0 for 65,536.
func (c *Chip) SetLEN(n int, words uint16) { c.synced(n).len = words }

// SetPER latches the ticks that each of channel n's bytes lasts, 0 for 65,536.
// It is taken at the next byte.
func (c *Chip) SetPER(n int, period uint16) {
	if period != c.channel[n].per {
		c.stopStream(n).per = period
	}
}

// SetVOL latches channel n's volume, 0 to 64. Bit 6 means full, and higher bits
// are ignored. It is taken at the next byte.
func (c *Chip) SetVOL(n int, volume uint16) {
	if volume != c.channel[n].vol {
		c.synced(n).setVolume(volume)
	}
}

// SetDAT latches a word for channel n, of which the high byte is played first.
// It starts a channel that is idle and has no interrupt pending.
func (c *Chip) SetDAT(n int, word uint16) {
	ch := c.synced(n)
	ch.dat = word
	if ch.state == Idle && c.intreq&ch.interrupt() == 0 {
		c.intreq |= ch.interrupt()
		c.playHigh(ch, c.now)
	}
}

// SetDMACON sets or clears DMA enables. A channel runs while its own bit and
// [DMAMaster] are both set.
func (c *Chip) SetDMACON(bits uint16) {
	c.dmacon = setOrClear(c.dmacon, bits)
	for n := range c.channel {
		both := uint16(DMAMaster | DMAAudio0<<n)
		if on := c.dmacon&both == both; on != c.channel[n].dma {
			c.switchDMA(c.stopStream(n), on)
		}
	}
}

// SetADKCON sets or clears attach bits. Either one mutes its channel.
func (c *Chip) SetADKCON(bits uint16) {
	for n := range c.channel {
		c.stopStream(n)
	}
	c.adkcon = setOrClear(c.adkcon, bits)
}

// SetINTENA sets or clears interrupt enables, for [Chip.RunToInterrupt].
func (c *Chip) SetINTENA(bits uint16) { c.intena = setOrClear(c.intena, bits) }

// SetINTREQ sets or clears interrupt requests.
func (c *Chip) SetINTREQ(bits uint16) { c.intreq = setOrClear(c.intreq, bits) }

// INTREQ returns the pending interrupt requests.
func (c *Chip) INTREQ() uint16 { return c.intreq }

// synced brings channel n up to the present, for its registers to be used.
func (c *Chip) synced(n int) *channel {
	ch := &c.channel[n]
	c.catchUp(ch)
	c.receiveDue(ch, c.now)
	return ch
}

// stopStream is like synced, but also ends the channel's streaming. It is for
// registers that change the channel's timing.
func (c *Chip) stopStream(n int) *channel {
	c.channel[n].streamEnd = 0
	return c.synced(n)
}

func setOrClear(register, bits uint16) uint16 {
	if bits&Set != 0 {
		return register | bits&^Set
	}
	return register &^ bits
}

// Status is a look inside a channel, which the real chip does not offer.
type Status struct {
	State     State
	TicksLeft int  // until the state changes; 0 when idle
	Armed     bool // LC and LEN were taken at a wrap, whose interrupt is still to come
	Level     int  // the byte that is held, times its volume
}

// Status returns the status of channel n.
func (c *Chip) Status(n int) Status {
	ch := c.synced(n)
	s := Status{State: ch.state, Armed: ch.armed, Level: int(ch.level)}
	if ch.state != Idle {
		s.TicksLeft = int(ch.next - c.now)
	}
	return s
}
