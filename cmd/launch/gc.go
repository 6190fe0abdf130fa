package launch

import (
	"os"
	"runtime"
	"runtime/debug"
)

const usualGCPercent, firstGCPercent = 100, 200

// putOffFirstCollection lets the heap reach 8 MB, not 4, before the garbage
// collector starts. A run that only takes a screenshot is over by then.
func putOffFirstCollection() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(firstGCPercent)
		runtime.AddCleanup(new(*int), restoreCollection, usualGCPercent)
	}
}

// restoreCollection runs after a collection. While an edition is compiled, with a
// percentage of its own, it waits for another.
func restoreCollection(percent int) {
	if now := debug.SetGCPercent(percent); now != firstGCPercent {
		debug.SetGCPercent(now)
		runtime.AddCleanup(new(*int), restoreCollection, percent)
	}
}
