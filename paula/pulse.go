package paula

const betweenBits = 32 - blockBits - phaseBits // of a step's place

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
		for i := range to {
			to[i] += float32(earlier*a[i]) + float32(later*b[i])
		}
	}
}
