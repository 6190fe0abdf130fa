//go:build !amd64 || purego

package paula

func addPulse(to *[taps]float32, r *row, jump, fraction float32) { addPulseGo(to, r, jump, fraction) }
