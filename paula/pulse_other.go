//go:build !amd64 || purego

package paula

func addPulses(p *pulses, rows *[phases + 1]row, steps []step) { addPulsesGo(p, rows, steps) }
