package paula

// Nearly all the time, a channel only streams: DMA brings each word in time, and
// the bytes follow each other at one period and volume. Its progress cannot be
// observed until the block's last word interrupts or a register is used. So the
// channel is not stepped until then, and its words are played in one batch, or
// skipped if the chip is deaf. The state machine still plays the words at both
// ends of the batch.

// streamPeriod is the shortest period whose word outlasts the longest wait for DMA.
const streamPeriod = (228+dmaLatency)/2 + 1

// event returns the tick at which the channel next needs attention.
func (ch *channel) event() int64 { return max(ch.next, ch.streamEnd) }

// startStream lets a channel that has just begun a word stream, if it can.
func (c *Chip) startStream(ch *channel) {
	const attachBits = 0xFF
	if ch.state == HighByte && ch.dma && !ch.requestPending && ch.per >= streamPeriod && c.adkcon&attachBits == 0 {
		words := int64(ch.count-1) + 1 // 0 wraps to 65,536
		ch.streamEnd = ch.next + (2*words-1)*int64(ch.per)
	}
}

// catchUp makes the changes of state that were due before now.
func (c *Chip) catchUp(ch *channel) {
	for ch.next < c.now {
		if ch.state == LowByte && ch.due != never { // otherwise the next word is already in the latch
			c.stream(ch, int((c.now-1-ch.next)/(2*int64(ch.per))))
		}
		c.advance(ch)
	}
}

// stream plays up to so many words straight from memory. The word that is due
// becomes the one after them.
func (c *Chip) stream(ch *channel, words int) {
	if len(ch.pointer) > 0 || ch.level != 0 { // otherwise the rest is all zeros
		words = min(words, len(ch.pointer)/2)
		c.holdEach(ch, ch.pointer[:2*words])
		ch.pointer = ch.pointer[2*words:]
	}
	ch.count -= uint16(words)
	ch.next += 2 * int64(words) * int64(ch.per)
}

// holdEach puts bytes on the output, one a period from the channel's next tick.
func (c *Chip) holdEach(ch *channel, data []int8) {
	if len(data) == 0 {
		return
	}
	volume, period := int32(ch.vol), int64(ch.per)
	if !c.deaf {
		c.mixer.steps(ch.n, ch.next, period, ch.level, data, volume)
	}
	last := len(data) - 1
	level := int32(data[last]) * volume
	for last > 0 && int32(data[last-1])*volume == level {
		last--
	}
	if last > 0 || level != ch.level {
		ch.level, ch.changed = level, ch.next+int64(last)*period
	}
}
