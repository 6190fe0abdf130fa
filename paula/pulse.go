package paula

// addPulseGo adds the pulse for a step of size jump that lies the given fraction
// of the way from a row to the next. Vector versions give the same bits.
func addPulseGo(to *[taps]float32, r *row, jump, fraction float32) {
	for i := range to {
		to[i] += float32(jump * (r.value[i] + float32(fraction*r.slope[i])))
	}
}
