package audio

import (
	"math"

	"github.com/lorraine/lorraine/paula"
)

type phase int

const (
	idle     phase = iota // the channel is idle
	starting              // DMA is on, and the first word is on its way
	playing
	fading  // the volume is on its way down
	halting // DMA is off, and the channel is on its way to idle
)

const (
	never = math.MaxInt64

	fadeSteps     = 32
	fadeStepTicks = 320
)

// voice drives one channel's registers, as an interrupt handler with a timer
// would. The chip takes a block's location up to two words before the block
// sounds, but its period and volume only as it does, so a voice keeps track of
// what has been fetched, and sets an alarm for the tick at which a cycle ends.
type voice struct {
	chip  *paula.Chip
	sum   *checksum
	n     int
	phase phase
	alarm int64
	tuned tuning // what PER and VOL hold

	primed     bool  // the first block has been taken, so the latches are free
	began      int64 // the tick of the first byte since DMA started
	singleWord bool  // the first block is a single word

	latched    *Request    // the write whose block is in LC and LEN; nil for silence
	ahead      [2]*Request // the writes whose blocks the chip has taken but not yet begun
	aheadCount int         // how many entries of ahead are in use
	wrapNoted  bool        // ahead already has the wrap whose interrupt is still to come

	fadeFrom, fadeLeft uint16
}

func newVoice(chip *paula.Chip, n int, sum *checksum) voice {
	v := voice{chip: chip, sum: sum, n: n}
	chip.SetADKCON((paula.AttachVolume0 | paula.AttachPeriod0) << n)
	v.halt()
	if chip.Status(n).State == paula.Idle {
		v.windDown()
	}
	return v
}

func (v *voice) sounding() bool { return v.phase == starting || v.phase == playing }

func (v *voice) interrupt() uint16 { return paula.IntAudio0 << (v.n & 3) }

// play starts DMA on an idle voice.
func (v *voice) play(r *Request, t tuning) {
	v.phase, v.primed, v.began, v.singleWord = starting, false, never, r.write.words == 1
	v.latch(r)
	v.tune(t)
	v.chip.SetINTREQ(v.interrupt())
	v.chip.SetINTENA(paula.Set | v.interrupt())
	v.chip.SetDMACON(paula.Set | paula.DMAAudio0<<v.n)
}

func (v *voice) latch(r *Request) {
	b := &block{words: 1}
	if r != nil {
		b = &r.write
	}
	v.latched = r
	v.chip.SetLC(v.n, b.data)
	v.chip.SetLEN(v.n, uint16(b.words))
}

func (v *voice) tune(t tuning) {
	v.tuned = t
	v.sum.addTuning(v.chip.Now(), v.n, t)
	v.chip.SetPER(v.n, t.period)
	v.chip.SetVOL(v.n, t.volume)
	if v.phase == playing && v.alarm != never {
		v.awaitEndOfWord()
	}
}

func (v *voice) awaitEndOfWord() {
	s := v.chip.Status(v.n)
	v.alarm = v.chip.Now() + int64(s.TicksLeft)
	if s.State == paula.HighByte {
		v.alarm += int64(v.tuned.period)
	}
}

// acknowledge answers an interrupt, and reports whether it freed the latches.
func (v *voice) acknowledge() bool {
	if !v.sounding() || v.chip.INTREQ()&v.interrupt() == 0 {
		return false
	}
	v.chip.SetINTREQ(v.interrupt())
	switch {
	case v.phase == starting:
		v.primed = true
		v.awaitEndOfWord()
	case v.chip.Now() == v.began+1 && !v.singleWord:
		return false // a stale interrupt, left armed by the previous sound
	default: // the cycle's last word has begun
		v.noteWrap()
		v.wrapNoted = false
		v.awaitEndOfWord()
	}
	return true
}

// begin is called just before the first byte plays.
func (v *voice) begin() { v.phase, v.began, v.alarm = playing, v.chip.Now(), never }

// fetchedAhead returns how many cycles after the present one the chip has already
// taken, so that they can no longer be changed.
func (v *voice) fetchedAhead() int {
	if v.chip.Now() > v.began && v.chip.Status(v.n).Armed {
		v.noteWrap()
	}
	return v.aheadCount
}

func (v *voice) noteWrap() {
	if !v.wrapNoted {
		v.ahead[v.aheadCount], v.wrapNoted = v.latched, true
		v.aheadCount++
	}
}

// endCycle is called just before a new cycle plays, and returns that cycle's write.
func (v *voice) endCycle() *Request {
	r := v.ahead[0]
	v.ahead, v.alarm = [2]*Request{v.ahead[1]}, never
	v.aheadCount--
	return r
}

// fade brings a sound to an end softly.
func (v *voice) fade() {
	switch {
	case v.phase == playing && v.tuned.volume > 0:
		v.phase, v.fadeFrom, v.fadeLeft = fading, v.tuned.volume, fadeSteps
		v.chip.SetINTENA(v.interrupt())
		v.windDown()
	case v.sounding():
		v.halt()
	}
}

// halt ends a sound at the next byte. An idle channel holds its level, so the
// interrupt is cleared to make it play one more word, at no volume and at once.
func (v *voice) halt() {
	const lastBytes = 4
	v.phase, v.ahead, v.aheadCount, v.wrapNoted = halting, [2]*Request{}, 0, false
	v.latch(nil)
	v.tune(tuning{period: 1})
	v.chip.SetINTENA(v.interrupt())
	v.chip.SetINTREQ(v.interrupt())
	v.chip.SetDMACON(paula.DMAAudio0 << v.n)
	v.alarm = v.chip.Now() + int64(v.chip.Status(v.n).TicksLeft) + lastBytes
}

// windDown takes the next step from fading through halting to idle.
func (v *voice) windDown() {
	switch {
	case v.phase == halting:
		v.phase, v.alarm = idle, never
	case v.fadeLeft > 1:
		v.fadeLeft--
		v.tune(tuning{v.tuned.period, v.fadeFrom * v.fadeLeft / fadeSteps})
		v.alarm = v.chip.Now() + fadeStepTicks
	default:
		v.halt()
	}
}
