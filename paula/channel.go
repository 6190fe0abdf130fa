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

	// The latches.
	lc                 []int8
	len, per, vol, dat uint16

	pointer []int8 // what is left of the block
	count   uint16 // words left of the block
	buffer  uint16 // the word that is playing
	level   int32

	dma    bool
	due    int64 // the tick at which the word asked for arrives
	asking bool  // a request waits behind that word, or for DMA to return
	armed  bool  // the block has wrapped, and the next word taken interrupts
}

func (ch *channel) interrupt() uint16 { return IntAudio0 << (ch.n & 3) }

func (ch *channel) setVolume(v uint16) { ch.vol = min(v&127, 64) }

// advance makes the change of state that is due now.
func (c *Chip) advance(ch *channel) {
	switch ch.state {
	case HighByte:
		c.playLow(ch)
	case LowByte:
		c.settle(ch)
		if !ch.dma && c.intreq&ch.interrupt() != 0 {
			ch.halt()
		} else {
			c.playHigh(ch)
		}
	case Starting:
		ch.state, ch.pointer, ch.due = Priming, ch.lc, never
		c.intreq |= ch.interrupt()
		c.requestWord(ch)
		ch.next = ch.due
	case Priming:
		c.receive(ch)
		c.playHigh(ch)
	}
}

// halt leaves the level held and the interrupt armed, as the silicon does.
func (ch *channel) halt() {
	ch.state, ch.next, ch.due, ch.asking = Idle, never, never, false
}

func (c *Chip) playHigh(ch *channel) {
	ch.state, ch.buffer = HighByte, ch.dat
	attach := c.attached(ch)
	if attach&AttachVolume0 != 0 && ch.n < Channels-1 {
		c.channel[ch.n+1].setVolume(ch.dat)
	}
	if attach != AttachPeriod0 {
		c.tookWord(ch)
	}
	c.hold(ch, int8(ch.buffer>>8), attach != 0)
}

func (c *Chip) playLow(ch *channel) {
	ch.state = LowByte
	attach := c.attached(ch)
	if attach&AttachPeriod0 != 0 {
		c.settle(ch)
		if ch.n < Channels-1 {
			c.channel[ch.n+1].per = ch.dat
		}
		c.tookWord(ch)
	}
	c.hold(ch, int8(ch.buffer), attach != 0)
}

// attached returns the channel's ADKCON bits as if it were channel 0.
func (c *Chip) attached(ch *channel) uint16 {
	return c.adkcon >> (ch.n & 3) & (AttachVolume0 | AttachPeriod0)
}

// hold puts a byte on the output for one period.
func (c *Chip) hold(ch *channel, sample int8, muted bool) {
	ch.next = c.now + int64(ch.per-1) + 1 // period 0 wraps to 65,536
	level := int32(sample) * int32(ch.vol)
	if muted {
		level = 0
	}
	if level != ch.level {
		side := (ch.n + 1) >> 1 & 1 // 0 and 3 left, 1 and 2 right
		c.mixer.step(side, c.now, level-ch.level)
		ch.level = level
	}
}

// tookWord asks DMA, or else the CPU, to fill the data latch again.
func (c *Chip) tookWord(ch *channel) {
	if !ch.dma {
		c.intreq |= ch.interrupt()
		return
	}
	c.requestWord(ch)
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
		c.requestWord(ch)
		ch.next = ch.due
	case on && ch.asking: // back before the channel noticed
		ch.asking = false
		c.requestWord(ch)
	case !on && (ch.state == Starting || ch.state == Priming):
		ch.halt()
	case !on:
		ch.asking, ch.due = ch.due != never, never
	}
}

// requestWord asks for a word. Agnus hears of requests once a line, so those made
// within one line bring a single word between them.
func (c *Chip) requestWord(ch *channel) {
	if ch.due == never {
		ch.due = c.clock.lineAfter(c.now) + dmaLatency
	} else if ch.due-dmaLatency <= c.now {
		ch.asking = true
	}
}

// settle receives the words that have arrived before now. While a channel plays
// they are not events of their own: nothing can tell until a latch is used.
func (c *Chip) settle(ch *channel) {
	for ch.due < c.now {
		c.receive(ch)
	}
}

func (c *Chip) settled(n int) *channel {
	c.settle(&c.channel[n])
	return &c.channel[n]
}

// receive puts the word that is due in the data latch, and counts it. The chip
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
	if ch.count--; ch.count == 0 {
		ch.pointer, ch.count, ch.armed = ch.lc, ch.len, true
	}
	if ch.asking {
		ch.due, ch.asking = c.clock.lineAfter(ch.due)+dmaLatency, false
	} else {
		ch.due = never
	}
}
