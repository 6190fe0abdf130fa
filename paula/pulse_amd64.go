//go:build !purego

package paula

import "golang.org/x/sys/cpu"

func addPulses(p *pulses, rows *[phases + 1]row, steps []step) {
	if cpu.X86.HasAVX2 {
		addPulsesAVX2(p, rows, steps)
	} else {
		addPulsesGo(p, rows, steps)
	}
}

//go:noescape
func addPulsesAVX2(p *pulses, rows *[phases + 1]row, steps []step)
