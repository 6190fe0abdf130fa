package paula

// State is a state of a channel, numbered as in the Hardware Reference Manual.
type State uint8

// The states, in the order in which DMA passes through them.
const (
	Idle     State = 0b000
	Starting State = 0b001 // waiting for a word that will be discarded
	Priming  State = 0b101 // waiting for the first real word
	HighByte State = 0b010
	LowByte  State = 0b011
)

const (
	never      = 1 << 60 // a tick that does not come
	dmaLatency = 14      // ticks from the start of a line to the arrival of its word
)

type channel struct {
	n     uint8
	state State
	next  int64 // the tick of the next change of state

	streamEnd int64 // until this tick, the channel may lag behind the chip

	// The latches.
	lc                 []int8
	len, per, vol, dat uint16

	pointer []int8 // what is left of the block
	count   uint16 // words left of the block
	buffer  uint16 // the word that is playing
	level   int32
	changed int64 // the tick of the last change of level

	dma            bool
	due            int64 // the tick at which the word asked for arrives
	requestPending bool  // another request waits for that word to arrive, or for DMA to be switched on
	armed          bool  // the block has wrapped, and the next word taken interrupts
}

func (ch *channel) interrupt() uint16 { return IntAudio0 << (ch.n & 3) }

func (ch *channel) setVolume(v uint16) { ch.vol = min(v&127, 64) }

// advance makes the channel's next change of state.
func (c *Chip) advance(ch *channel) {
	now := ch.next
	switch ch.state {
	case HighByte:
		c.playLow(ch, now)
	case LowByte:
		c.receiveDue(ch, now)
		if !ch.dma && c.intreq&ch.interrupt() != 0 {
			ch.halt()
		} else {
			c.playHigh(ch, now)
		}
	case Starting:
		ch.state, ch.pointer, ch.due = Priming, ch.lc, never
		c.intreq |= ch.interrupt()
		c.requestWord(ch, now)
		ch.next = ch.due
	case Priming:
		c.receive(ch)
		c.playHigh(ch, now)
	}
}

// halt leaves the level held and the interrupt armed, as the silicon does.
func (ch *channel) halt() {
	ch.state, ch.next, ch.due, ch.requestPending = Idle, never, never, false
}

func (c *Chip) playHigh(ch *channel, now int64) {
	ch.state, ch.buffer = HighByte, ch.dat
	attach := c.attached(ch)
	if attach&AttachVolume0 != 0 && ch.n < Channels-1 {
		c.channel[ch.n+1].setVolume(ch.dat)
	}
	if attach != AttachPeriod0 {
		c.tookWord(ch, now)
	}
	c.hold(ch, now, int8(ch.buffer>>8), attach != 0)
}

func (c *Chip) playLow(ch *channel, now int64) {
	ch.state = LowByte
	attach := c.attached(ch)
	if attach&AttachPeriod0 != 0 {
		c.receiveDue(ch, now)
		if ch.n < Channels-1 {
			c.channel[ch.n+1].per = ch.dat
		}
		c.tookWord(ch, now)
	}
	c.hold(ch, now, int8(ch.buffer), attach != 0)
}

// attached returns the channel's ADKCON bits as if it were channel 0.
func (c *Chip) attached(ch *channel) uint16 {
	return c.adkcon >> (ch.n & 3) & (AttachVolume0 | AttachPeriod0)
}

// hold puts a byte on the output for one period.
func (c *Chip) hold(ch *channel, now int64, sample int8, muted bool) {
	ch.next = now + int64(ch.per-1) + 1 // period 0 wraps to 65,536
	level := int32(sample) * int32(ch.vol)
	if muted {
		level = 0
	}
	if level == ch.level {
		return
	}
	if !c.deaf {
		c.mixer.step(ch.n, now, level-ch.level)
	}
	ch.level, ch.changed = level, now
}

// tookWord asks DMA, or else the CPU, to fill the data latch again.
func (c *Chip) tookWord(ch *channel, now int64) {
	if !ch.dma {
		c.intreq |= ch.interrupt()
		return
	}
	c.requestWord(ch, now)
	if ch.armed {
		ch.armed = false
		c.intreq |= ch.interrupt()
	}
}

func (c *Chip) switchDMA(ch *channel, on bool) {
	ch.dma = on
	switch {
	case on && ch.state == Idle:
		ch.state, ch.count = Starting, ch.len
		c.requestWord(ch, c.now)
		ch.next = ch.due
	case on && ch.requestPending: // DMA is on again before the channel went idle
		ch.requestPending = false
		c.requestWord(ch, c.now)
	case !on && (ch.state == Starting || ch.state == Priming):
		ch.halt()
	case !on:
		ch.requestPending, ch.due = ch.due != never, never
	}
}

// requestWord asks DMA for a word. Agnus takes requests once a scan line, so
// several requests within one line fetch only one word.
func (c *Chip) requestWord(ch *channel, now int64) {
	if ch.due == never {
		ch.due = c.clock.lineAfter(now) + dmaLatency
	} else if ch.due-dmaLatency <= now {
		ch.requestPending = true
	}
}

// receiveDue receives the words that have arrived before now. While a channel plays
// their arrivals are not scheduled as events, since they have no effect until a
// latch is used.
func (c *Chip) receiveDue(ch *channel, now int64) {
	for ch.due < now {
		c.receive(ch)
	}
}

// receive puts the word that is due in the data latch, and counts it. The hardware
// counts the discarded word in place of the first real one, to the same effect.
func (c *Chip) receive(ch *channel) {
	switch p := ch.pointer; len(p) {
	case 0:
		ch.dat = 0
	case 1:
		ch.dat, ch.pointer = uint16(p[0])<<8, nil
	default:
		ch.dat, ch.pointer = uint16(p[0])<<8|uint16(uint8(p[1])), p[2:]
	}
	ch.count--
	if ch.count == 0 {
		ch.pointer, ch.count, ch.armed = ch.lc, ch.len, true
	}
	if ch.requestPending {
		ch.due, ch.requestPending = c.clock.lineAfter(ch.due)+dmaLatency, false
	} else {
		ch.due = never
	}
}
