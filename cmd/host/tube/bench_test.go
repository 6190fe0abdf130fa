//go:build unix

package tube

import (
	"fmt"
	"image"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
)

// cpuTime returns what all threads have used so far.
func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	require.NoError(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkShow paints a screen full of text, all of it or just a moving pointer.
func BenchmarkShow(b *testing.B) {
	for _, room := range []image.Point{fullHD, ultraHD} {
		for _, look := range []string{"plain", "crt"} {
			p := lettered(screen(intuition.PAL, hires))
			tube := shown(p, room, apps.ScaleFit, look == "crt")
			run := func(name string, change func(i int)) {
				b.Run(fmt.Sprintf("%dp/%s/%s", room.Y, look, name), func(b *testing.B) {
					b.ReportAllocs()
					start := cpuTime(b)
					for i := 0; b.Loop(); i++ {
						change(i)
						tube.Show(p, tube.setting.Layout, look == "crt")
					}
					b.ReportMetric(1000*(cpuTime(b)-start).Seconds()/float64(b.N), "cpu-ms/op")
				})
			}
			run("all", func(int) { p.Border ^= 1 })
			run("pointer", func(i int) { fill(p, gfx.Box(300, 100, 24, 12), uint8(i&1)) })
		}
	}
}
