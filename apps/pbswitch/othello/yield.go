package othello

import "runtime"

// visits counts positions in WebAssembly, which has one thread.
var visits uint

// yield lets the machine go on during a search, every few milliseconds. Only
// WebAssembly needs it, since nothing there preempts a goroutine.
func yield() {
	if runtime.GOARCH != "wasm" {
		return
	}
	visits++
	if visits%8192 == 0 {
		runtime.Gosched()
	}
}
