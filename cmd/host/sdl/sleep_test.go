//go:build cgo

package sdl

import (
	"context"
	"math"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/veandco/go-sdl2/sdl"

	"github.com/lorraine/lorraine/cmd/host"
)

// halfASleep tells a window that was woken from one that slept on, however busy the host.
const halfASleep = 30 * time.Second

func (d *desk) fallAsleep() {
	for d.sleep.sinceInput < fieldsBeforeSleep {
		d.pacer.Wake() // or each field would wait in SDL, which knows no simulated time
		d.field()
	}
	time.Sleep(2 * releaseAfter)
	d.field()
	require.True(d, d.sleep.canSleep)
}

// awaitAsleep also returns how long the window waited, by SDL's real clock.
func (d *desk) awaitAsleep(ctx context.Context) (host.Activity, time.Duration) {
	start := sdl.GetTicks64()
	d.MaySleep(math.MaxInt32)
	activity, err := d.Await(ctx)
	require.NoError(d, err)
	return activity, time.Duration(sdl.GetTicks64()-start) * time.Millisecond
}

func TestTheEndOfTheContextWakesASleepingWindow(t *testing.T) {
	atDesk(t, func(t *testing.T, d *desk) {
		d.fallAsleep()
		ctx, cancel := context.WithCancel(t.Context())
		go func() {
			sdl.Delay(700) // longer than an idle window waits
			cancel()
		}()
		_, took := d.awaitAsleep(ctx)
		require.Error(t, ctx.Err(), "it slept until then")
		assert.Less(t, took, halfASleep)
	})
}
