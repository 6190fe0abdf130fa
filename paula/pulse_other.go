//go:build !amd64 || purego

package paula

func addPulse(to *row, rows *[2]row, earlier, later float32) { addPulseGo(to, rows, earlier, later) }
