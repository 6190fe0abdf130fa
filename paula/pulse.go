package paula

const betweenBits = 32 - blockBits - phaseBits // the low bits of step.place, which interpolate between two phases

// A step is a change of level.
type step struct {
	place uint32 // the frame of the block, the phase, and how far it is to the next phase
	jump  int32
}

func stepAt(position uint64, jump int32) step {
	return step{uint32(position >> (fractionBits + blockBits - 32)), jump}
}

// pulses is the sum of the pulses of the steps in and just before a block.
type pulses [blockFrames + taps]float32

// carry starts a new block, and reports whether anything reaches into it.
func (p *pulses) carry() bool {
	*(*row)(p[:]) = row(p[blockFrames:])
	clear(p[taps:])
	return *(*row)(p[:]) != row{}
}

// addPulsesGo adds each step's pulse. A step lies between two rows, and each gets
// its share of the jump. Vector versions give the same bits.
func addPulsesGo(p *pulses, rows *[phases + 1]row, steps []step) {
	for _, s := range steps {
		phase := s.place >> betweenBits % phases
		to, a, b := (*row)(p[s.place>>(32-blockBits):]), &rows[phase], &rows[phase+1]
		later := float32(float32(s.jump) * float32(float32(int32(s.place%(1<<betweenBits)))*(1.0/(1<<betweenBits))))
		earlier := float32(s.jump) - later
		// Unrolled, since in WebAssembly an iteration costs as much as several taps.
		for i := 0; i <= taps-12; i += 12 {
			to, a, b := (*[12]float32)(to[i:i+12]), (*[12]float32)(a[i:i+12]), (*[12]float32)(b[i:i+12])
			to[0] += float32(earlier*a[0]) + float32(later*b[0])
			to[1] += float32(earlier*a[1]) + float32(later*b[1])
			to[2] += float32(earlier*a[2]) + float32(later*b[2])
			to[3] += float32(earlier*a[3]) + float32(later*b[3])
			to[4] += float32(earlier*a[4]) + float32(later*b[4])
			to[5] += float32(earlier*a[5]) + float32(later*b[5])
			to[6] += float32(earlier*a[6]) + float32(later*b[6])
			to[7] += float32(earlier*a[7]) + float32(later*b[7])
			to[8] += float32(earlier*a[8]) + float32(later*b[8])
			to[9] += float32(earlier*a[9]) + float32(later*b[9])
			to[10] += float32(earlier*a[10]) + float32(later*b[10])
			to[11] += float32(earlier*a[11]) + float32(later*b[11])
		}
	}
}
