package paula

import "math"

const (
	// inaudible is the level below which a side that gets no more steps is set to
	// zero: a tenth of a 16-bit step. It also keeps the state from going denormal.
	inaudible = 0.1 / 32768 / fullScale

	leakTicks  = int64(PAL) * 2 / 100  // in which the high-pass halves a level
	drainTicks = int64(PAL) * 48 / 100 // in which the greatest becomes inaudible, and leakTicks more
)

// filter is the signal on its way through one stage.
type filter struct {
	stage *stage
	awake bool

	// Channels are kept apart, so that the order in which they catch up cannot
	// change the rounding.
	pulses      [Channels]pulses
	left, right recursion
}

// recursion is the last outputs of one side's poles.
type recursion struct{ high, low, led1, led2 float64 }

// run adds its sound to some of the block's frames. One loop works both sides,
// so that each has something to do while the other waits for a result.
func (f *filter) run(frames *[blockFrames]Frame, from, to int, g gains) {
	p, l, r := &f.pulses, f.left, f.right
	high, low, led := f.stage.high.a, f.stage.low.a, f.stage.led
	withLED := led != poles{}
	for i := from; i < to; i++ {
		i := uint8(i)
		l.high = float64(p[0][i]+p[3][i]) + float64(high*l.high)
		r.high = float64(p[1][i]+p[2][i]) + float64(high*r.high)
		l.low = l.high + float64(low*l.low)
		r.low = r.high + float64(low*r.low)
		left, right := l.low, r.low
		if withLED {
			left += float64(led.b * l.led2)
			right += float64(led.b * r.led2)
			left += float64(led.a * l.led1)
			right += float64(led.a * r.led1)
			l.led1, l.led2, r.led1, r.led2 = left, l.led1, right, r.led1
		}
		frames[i].Left += float32(g.own*float32(left)) + float32(g.other*float32(right))
		frames[i].Right += float32(g.own*float32(right)) + float32(g.other*float32(left))
	}
	f.left, f.right = l, r
}

// nextBlock carries over the pulses that reach past the block, and puts a
// drained filter to sleep.
func (f *filter) nextBlock() {
	var busy [Channels]bool
	for n := range f.pulses {
		busy[n] = f.pulses[n].carry()
	}
	leftRings, rightRings := f.left.rings(busy[0] || busy[3]), f.right.rings(busy[1] || busy[2])
	f.awake = leftRings || rightRings
}

// rings reports whether a side has more to give, and zeroes it if not.
func (r *recursion) rings(fed bool) bool {
	if fed || math.Abs(r.high)+math.Abs(r.low)+math.Abs(r.led1)+math.Abs(r.led2) >= inaudible {
		return true
	}
	*r = recursion{}
	return false
}
