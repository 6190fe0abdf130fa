package player

const (
	damping = 90 * millisecond // from the damper's fall to silence
	cutFade = 7 * millisecond  // to fade a note whose channel is needed; less than leadTime

	unity = 1 << 15 // of a gain
)

// A note is a stroke that a voice is playing.
type note struct {
	stroke
	tone
	played int // bytes so far
}

// render fills data with the note's next bytes, of which the first is heard at
// the given time, and brings them down to nothing by the end. The fades are in
// the bytes because Paula's volume has too few steps to hide them.
func (n *note) render(data []int8, at, end ticks) {
	const block = 32 // bytes over which a fade is treated as linear
	n.read(data, n.played)
	n.played += len(data)
	steady := min(n.release, end-cutFade)
	for len(data) > 0 {
		bytes := data[:min(block, len(data))]
		next := at + ticks(len(bytes)*n.period)
		if next > steady {
			fade(bytes, n.gain(at, end), n.gain(next, end))
		}
		data, at = data[len(bytes):], next
	}
}

// fade scales bytes by a gain that moves linearly from one value towards another.
func fade(bytes []int8, from, to int) {
	gain, slope := from, (to-from)/len(bytes)
	for i, x := range bytes {
		bytes[i] = int8((int(x)*gain + unity/2) >> 15)
		gain += slope
	}
}

// gain is how much of the note is left at a time.
func (n *note) gain(at, end ticks) int {
	left := min(unity, (n.release+damping-at)*unity/damping)
	return int(left * left / unity * min(cutFade, end-at) / cutFade)
}
