package paula

import "slices"

const (
	// fullScale turns a level into output. A side spans ±16,384. The high-pass can
	// double that and the band limit overshoots by 9%, which comes to 0.98.
	fullScale = 0.45 / 16384

	// A position is a count of frames with 48 bits of fraction, modulo 65,536.
	fractionBits = 48
	blockFrames  = 256 // blocks start at multiples of this, whatever the calls to Run

	glideFrames = 480 // for a change of volume or separation
)

// gains are how much of a side goes to its own speaker and to the other.
type gains struct{ own, other float32 }

// mixer turns steps into frames.
type mixer struct {
	perTick  uint64 // the distance between the positions of two ticks
	blockEnd int64  // the first tick of the next block
	rendered int    // frames of this block

	// Each stage has a filter for each side. Steps go to those of the chosen
	// stage while the others ring out, so that a change of stage is seamless.
	filters [4][2]filter
	chosen  int

	gains, target gains
	glide         int // frames until gains reaches target

	sides [2][blockFrames]float32 // scratch
}

func newMixer(clock Clock) mixer {
	m := mixer{perTick: FrameRate<<fractionBits/uint64(clock) + 1}
	m.startBlock()
	return m
}

// startBlock begins the block that follows the present one.
func (m *mixer) startBlock() {
	const block = blockFrames << fractionBits
	left := block - uint64(m.blockEnd)*m.perTick%block
	m.blockEnd += int64((left + m.perTick - 1) / m.perTick)
	m.rendered = 0
}

func (m *mixer) route(model Model, led bool) {
	m.chosen = 2*int(model) + index(led)
	for side := range m.filters[m.chosen] {
		m.filters[m.chosen][side].stage = stageFor(model, led)
	}
}

func (m *mixer) pan(separation, volume int) {
	const unit = fullScale / 200 / 100
	m.target = gains{
		own:   float32(float64((100+separation)*volume) * unit),
		other: float32(float64((100-separation)*volume) * unit),
	}
	m.glide = glideFrames
	if m.drained() || m.gains == m.target {
		m.gains, m.glide = m.target, 0
	}
}

func (m *mixer) drained() bool {
	for i := range m.filters {
		if m.filters[i][0].awake || m.filters[i][1].awake {
			return false
		}
	}
	return true
}

// step changes a side's level at a tick of the present block.
func (m *mixer) step(side uint8, tick int64, jump int32) {
	const rowShift = fractionBits - phaseBits
	position := uint64(tick) * m.perTick
	frame := position >> fractionBits % blockFrames
	fraction := float32(int32(position>>(rowShift-16)&0xFFFF)) * (1.0 / 0x10000)
	f := &m.filters[m.chosen&3][side&1]
	f.awake = true
	rows, later := (*[2]row)(f.stage.rows[position>>rowShift%phases:]), float32(float32(jump)*fraction)
	addPulse((*row)(f.pulses[frame:]), rows, float32(jump)-later, later)
}

// render appends the frames that no step from tick on can touch. The tick is
// not past the end of the block.
func (m *mixer) render(tick int64, out []Frame) []Frame {
	end := blockFrames
	if tick < m.blockEnd {
		end = int(uint64(tick) * m.perTick >> fractionBits % blockFrames)
	}
	if n := end - m.rendered; n > 0 {
		out = slices.Grow(out, n)[:len(out)+n]
		m.mix(out[len(out)-n:])
		m.rendered = end
	}
	if end == blockFrames {
		for i := range m.filters {
			for side := range m.filters[i] {
				if f := &m.filters[i][side]; f.awake {
					f.nextBlock()
				}
			}
		}
		m.startBlock()
	}
	return out
}

func (m *mixer) mix(out []Frame) {
	if m.glide == 0 && m.drained() {
		clear(out)
		return
	}
	for side := range m.sides {
		sum := m.sides[side][:len(out)]
		clear(sum)
		for i := range m.filters {
			if f := &m.filters[i][side]; f.awake {
				f.run(m.rendered, sum)
			}
		}
	}
	left, right := m.sides[0][:len(out)], m.sides[1][:len(out)]
	i := 0
	for ; m.glide > 0 && i < len(out); i++ {
		m.gains.own += (m.target.own - m.gains.own) / float32(m.glide)
		m.gains.other += (m.target.other - m.gains.other) / float32(m.glide)
		if m.glide--; m.glide == 0 {
			m.gains = m.target
		}
		out[i] = m.gains.apply(left[i], right[i])
	}
	for g := m.gains; i < len(out); i++ {
		out[i] = g.apply(left[i], right[i])
	}
}

func (g gains) apply(left, right float32) Frame {
	return Frame{
		Left:  float32(g.own*left) + float32(g.other*right),
		Right: float32(g.own*right) + float32(g.other*left),
	}
}
