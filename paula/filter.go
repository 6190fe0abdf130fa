package paula

import "math"

// inaudible is the level below which a filter that gets no more steps is set to
// zero: a tenth of a 16-bit step. It also keeps the state from going denormal.
const inaudible = 0.1 / 32768 / fullScale

// filter is one side's signal on its way through one stage.
type filter struct {
	stage  *stage
	awake  bool
	pulses [blockFrames + taps]float32 // of the steps in and just before this block

	high, low, led1, led2 float64 // the recursions' last outputs
}

// run adds to out the frames of the block from the one numbered first.
func (f *filter) run(first int, out []float32) {
	s, in := f.stage, f.pulses[first:][:len(out)]
	high, low, led1, led2 := f.high, f.low, f.led1, f.led2
	if s.led == (poles{}) {
		for i, x := range in {
			high = float64(x) + float64(s.high.a*high)
			low = high + float64(s.low.a*low)
			out[i] += float32(low)
		}
	} else {
		for i, x := range in {
			high = float64(x) + float64(s.high.a*high)
			low = high + float64(s.low.a*low)
			led1, led2 = low+float64(s.led.b*led2)+float64(s.led.a*led1), led1
			out[i] += float32(led1)
		}
	}
	f.high, f.low, f.led1, f.led2 = high, low, led1, led2
}

// nextBlock carries over the pulses that reach past the block, and puts a
// drained filter to sleep.
func (f *filter) nextBlock() {
	tail := [taps]float32(f.pulses[blockFrames:])
	clear(f.pulses[taps:])
	copy(f.pulses[:], tail[:])
	left := math.Abs(f.high) + math.Abs(f.low) + math.Abs(f.led1) + math.Abs(f.led2)
	if left < inaudible && tail == [taps]float32{} {
		f.awake, f.high, f.low, f.led1, f.led2 = false, 0, 0, 0, 0
	}
}
