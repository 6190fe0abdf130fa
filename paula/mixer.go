package paula

const (
	// fullScale turns a level into output. A side spans ±16,384. The high-pass can
	// double that and the band limit overshoots by 9%, which comes to 0.98.
	fullScale = 0.45 / 16384

	// A position is a count of frames with 48 bits of fraction, modulo 65,536.
	fractionBits = 48
	blockBits    = 8
	blockFrames  = 1 << blockBits // blocks start at multiples of this, whatever the calls to Run

	rampFrames = 480 // for a change of volume or separation
)

// gains are how much of a side goes to its own speaker and to the other.
type gains struct{ own, other float32 }

// A track queues a channel's steps until they are added to a filter. It has room
// for one block of a streaming channel.
type track struct {
	steps [256]step
	n     int
}

// mixer turns steps into frames, a block at a time.
type mixer struct {
	perTick  uint64 // the distance between the positions of two ticks
	blockEnd int64  // the first tick of the next block
	tracks   [Channels]track

	// Each stage has a filter. Steps go to that of the chosen stage while the
	// others ring out, so that a change of stage is seamless.
	filters [4]filter
	model   Model
	led     bool

	gains, target gains
	ramp          int // frames until gains reaches target

	frames       [blockFrames]Frame
	mixed, taken int // how many of frames have been mixed, and how many handed out
}

func newMixer(clock Clock) mixer {
	m := mixer{perTick: FrameRate<<fractionBits/uint64(clock) + 1}
	m.enterBlock(0)
	return m
}

// frameAt returns the frame of its block in which a tick lies.
func (m *mixer) frameAt(tick int64) int {
	return int(uint64(tick) * m.perTick >> fractionBits % blockFrames)
}

// enterBlock starts mixing at a tick, which may be in the middle of its block.
func (m *mixer) enterBlock(tick int64) {
	const block = blockFrames << fractionBits
	left := block - uint64(tick)*m.perTick%block
	m.blockEnd = tick + int64((left+m.perTick-1)/m.perTick)
	m.mixed, m.taken = m.frameAt(tick), m.frameAt(tick)
}

func (m *mixer) nextBlock() {
	for i := range m.filters {
		if f := &m.filters[i]; f.awake {
			f.nextBlock()
		}
	}
	m.enterBlock(m.blockEnd)
}

// stop forgets the sound that is in the filters, and lets no block end.
func (m *mixer) stop() {
	clear(m.filters[:])
	m.blockEnd = never
}

// resume fades in from a tick.
func (m *mixer) resume(tick int64) {
	m.enterBlock(tick)
	m.gains, m.ramp = gains{}, rampFrames
}

func (m *mixer) setGains(separation, volume int) {
	const unit = fullScale / 200 / 100
	m.target = gains{
		own:   float32(float64((100+separation)*volume) * unit),
		other: float32(float64((100-separation)*volume) * unit),
	}
	m.ramp = rampFrames
	if m.drained() || m.gains == m.target {
		m.gains, m.ramp = m.target, 0
	}
}

func (m *mixer) drained() bool {
	f := &m.filters
	return !f[0].awake && !f[1].awake && !f[2].awake && !f[3].awake
}

// step changes a channel's level at a tick of the present block.
func (m *mixer) step(channel uint8, tick int64, jump int32) {
	t := m.reserve(channel, 1)
	t.steps[t.n] = stepAt(uint64(tick)*m.perTick, jump)
	t.n++
}

// steps adds a step for each byte of data, one every period from tick on. level is
// the channel's level before the first.
func (m *mixer) steps(channel uint8, tick, period int64, level int32, data []int8, volume int32) {
	t := m.reserve(channel, len(data))
	n, position, stride := t.n, uint64(tick)*m.perTick, uint64(period)*m.perTick
	for _, sample := range data {
		next := int32(sample) * volume
		jump := next - level
		t.steps[uint8(n)] = stepAt(position, jump)
		n += int(uint32(jump|-jump) >> 31) // keep the step unless jump is 0; a branch would often be mispredicted
		level, position = next, position+stride
	}
	t.n = n
}

// reserve returns a channel's track, flushing it first if so many more steps would not fit.
func (m *mixer) reserve(channel uint8, steps int) *track {
	t := &m.tracks[channel%Channels]
	if t.n+steps > len(t.steps) {
		m.flush(channel)
	}
	return t
}

// flush empties a channel's track into the chosen filter.
func (m *mixer) flush(channel uint8) {
	t, f := &m.tracks[channel], &m.filters[2*int(m.model)+index(m.led)]
	if t.n == 0 {
		return
	}
	if !f.awake { // the stage is built on first use, so a silent run builds none
		f.stage, f.awake = stageFor(m.model, m.led), true
	}
	addPulses(&f.pulses[channel], &f.stage.rows, t.steps[:t.n])
	t.n = 0
}

// mix makes the frames that no step from tick on can touch. The tick is not past
// the end of the block.
func (m *mixer) mix(tick int64) {
	for channel := range uint8(Channels) {
		m.flush(channel)
	}
	end := blockFrames
	if tick < m.blockEnd {
		end = m.frameAt(tick)
	}
	clear(m.frames[m.mixed:end])
	for m.ramp > 0 && m.mixed < end {
		m.gains.own += (m.target.own - m.gains.own) / float32(m.ramp)
		m.gains.other += (m.target.other - m.gains.other) / float32(m.ramp)
		m.ramp--
		if m.ramp == 0 {
			m.gains = m.target
		}
		m.filterTo(m.mixed + 1)
	}
	m.filterTo(end)
}

func (m *mixer) filterTo(end int) {
	for i := range m.filters {
		if f := &m.filters[i]; f.awake {
			f.run(&m.frames, m.mixed, end, m.gains)
		}
	}
	m.mixed = end
}

// take returns the frames that have been mixed since it was last called.
func (m *mixer) take() []Frame {
	frames := m.frames[m.taken:m.mixed]
	m.taken = m.mixed
	return frames
}
