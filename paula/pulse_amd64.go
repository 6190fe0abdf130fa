//go:build !purego

package paula

import "golang.org/x/sys/cpu"

func addPulse(to *[taps]float32, r *row, jump, fraction float32) {
	if cpu.X86.HasAVX2 {
		addPulseAVX2(to, r, jump, fraction)
	} else {
		addPulseGo(to, r, jump, fraction)
	}
}

//go:noescape
func addPulseAVX2(to *[taps]float32, r *row, jump, fraction float32)
