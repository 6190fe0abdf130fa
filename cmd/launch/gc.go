package launch

import (
	"os"
	"runtime"
	"runtime/debug"
)

const usualGCPercent, firstGCPercent = 100, 200

// delayFirstGC lets the heap reach 8 MB, not 4, before the garbage
// collector starts. A run that only takes a screenshot is over by then.
func delayFirstGC() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(firstGCPercent)
		runtime.AddCleanup(new(*int), restoreGC, usualGCPercent)
	}
}

// restoreGC restores the usual percentage after a collection. If another is in force,
// as while an edition is compiled, it tries again after the next collection.
func restoreGC(percent int) {
	if now := debug.SetGCPercent(percent); now != firstGCPercent {
		debug.SetGCPercent(now)
		runtime.AddCleanup(new(*int), restoreGC, percent)
	}
}
