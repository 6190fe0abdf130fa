package launch

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func gcPercent() int {
	sample := []metrics.Sample{{Name: "/gc/gogc:percent"}}
	metrics.Read(sample)
	return int(sample[0].Value.Uint64())
}

func TestOnlyTheFirstCollectionIsPutOff(t *testing.T) {
	t.Setenv("GOGC", "")
	defer debug.SetGCPercent(gcPercent())
	runtime.GC() // so that none is about to start
	delayFirstGC()
	assert.Equal(t, firstGCPercent, gcPercent())
	assert.Eventually(t, func() bool {
		runtime.GC()
		return gcPercent() == usualGCPercent
	}, time.Minute, time.Millisecond)
}
