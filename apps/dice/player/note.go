package player

const (
	damping = 120 * millisecond // from the damper's fall to silence
	cutting = 7 * millisecond   // to fade a note whose channel is needed; less than notice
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
	const one = 1 << 15
	n.read(data, n.played)
	n.played += len(data)
	for i, x := range data {
		if at > n.release || at > end-cutting {
			left := min(one, (n.release+damping-at)*one/damping)
			gain := left * left / one * left / one * min(cutting, end-at) / cutting
			data[i] = int8((int64(x)*gain + one/2) >> 15)
		}
		at += ticks(n.period)
	}
}
