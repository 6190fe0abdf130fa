package paula

const (
	// inaudible is the level below which a side that gets no more steps is set to
	// zero: a tenth of a 16-bit step. It also keeps the state from going denormal.
	inaudible = 0.1 / 32768 / fullScale

	leakTicks  = int64(PAL) * 2 / 100  // the time in which the high-pass halves a level
	drainTicks = int64(PAL) * 48 / 100 // the time for the loudest level to become inaudible, plus leakTicks
)

// filter is the signal on its way through one stage.
type filter struct {
	stage *stage
	awake bool

	// Channels are kept apart, so that the order in which they catch up cannot
	// change the rounding.
	pulses      [Channels]pulses
	left, right filterState
}

// filterState holds the previous outputs of one side's poles.
type filterState struct{ high, low, led1, led2 float32 }

// run adds the filter's output to frames[from:to]. Each loop computes both sides,
// so that the processor can work on one while it waits for a result of the other.
func (f *filter) run(frames *[blockFrames]Frame, from, to int, g gains) {
	p, l, r := &f.pulses, f.left, f.right
	high, low := float32(f.stage.high.a), float32(f.stage.low.a)
	a, b := float32(f.stage.led.a), float32(f.stage.led.b)
	if a == 0 {
		for i := uint(from); i < uint(to) && i < blockFrames; i++ {
			l.high, r.high = p[0][i]+p[3][i]+float32(high*l.high), p[1][i]+p[2][i]+float32(high*r.high)
			l.low, r.low = l.high+float32(low*l.low), r.high+float32(low*r.low)
			frames[i].add(l.low, r.low, g)
		}
	} else {
		for i := uint(from); i < uint(to) && i < blockFrames; i++ {
			l.high, r.high = p[0][i]+p[3][i]+float32(high*l.high), p[1][i]+p[2][i]+float32(high*r.high)
			l.low, r.low = l.high+float32(low*l.low), r.high+float32(low*r.low)
			l.led1, l.led2 = l.low+float32(b*l.led2)+float32(a*l.led1), l.led1
			r.led1, r.led2 = r.low+float32(b*r.led2)+float32(a*r.led1), r.led1
			frames[i].add(l.led1, r.led1, g)
		}
	}
	f.left, f.right = l, r
}

func (f *Frame) add(left, right float32, g gains) {
	f.Left += float32(g.own*left) + float32(g.other*right)
	f.Right += float32(g.own*right) + float32(g.other*left)
}

// nextBlock carries over the pulses that reach past the block, and puts a
// drained filter to sleep.
func (f *filter) nextBlock() {
	var busy [Channels]bool
	for n := range f.pulses {
		busy[n] = f.pulses[n].carry()
	}
	leftRings, rightRings := f.left.stillRinging(busy[0] || busy[3]), f.right.stillRinging(busy[1] || busy[2])
	f.awake = leftRings || rightRings
}

// stillRinging reports whether a side still has input or audible output. If not, it
// zeroes the side's state.
func (r *filterState) stillRinging(fed bool) bool {
	if fed || max(r.high, -r.high, r.low, -r.low, r.led1, -r.led1, r.led2, -r.led2) >= inaudible {
		return true
	}
	*r = filterState{}
	return false
}
