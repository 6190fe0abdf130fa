package paula

// addPulseGo adds the pulse for a step that lies between two rows, each with its
// share of the jump. Vector versions give the same bits.
func addPulseGo(to *row, rows *[2]row, earlier, later float32) {
	for i := range to {
		to[i] += float32(earlier*rows[0][i]) + float32(later*rows[1][i])
	}
}
