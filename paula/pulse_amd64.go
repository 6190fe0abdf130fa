//go:build !purego

package paula

import "golang.org/x/sys/cpu"

func addPulse(to *row, rows *[2]row, earlier, later float32) {
	if cpu.X86.HasAVX2 {
		addPulseAVX2(to, rows, earlier, later)
	} else {
		addPulseGo(to, rows, earlier, later)
	}
}

//go:noescape
func addPulseAVX2(to *row, rows *[2]row, earlier, later float32)
