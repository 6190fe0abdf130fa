//go:build cgo && linux

package main

import (
	"bytes"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/paula/svx"
)

func cpuTimeOf(d *desktop, binary, args string) time.Duration {
	cmd := d.command(binary, strings.Fields(args)...)
	out, err := cmd.CombinedOutput()
	require.NoError(d, err, "%s: %.500s", args, out)
	return cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
}

func withWave(d *desktop, name string, sample func(i int) int) {
	wave := make([]int8, 32)
	for i := range wave {
		wave[i] = int8(sample(i))
	}
	var file bytes.Buffer
	require.NoError(d, svx.Write(&file, &svx.Voice{Tracks: []svx.Track{{{OneShot: wave}}}, Rate: 8363, Volume: svx.Unity}))
	require.NoError(d, os.WriteFile(d.path(name), file.Bytes(), 0o644))
}

// This build and 1.0.0 take turns, each in a folder of its own.
func BenchmarkSoundBesideTheFirstRelease(b *testing.B) {
	binaries := []string{buildForDesktop(b), buildRelease(b, "1.0.0")}
	for _, c := range []struct{ name, prepare, args string }{
		{"four voices", "", "play square saw square saw --period 124,155,186,248 --loop --seconds 240 --wav /dev/null"},
		{"say", "", "say --wav /dev/null -x text"},
		{"verify", "dice --headless --seed 1 --script script --screenshot a.png", "verify a.png"},
	} {
		b.Run(c.name, func(b *testing.B) {
			desktops := []*desktop{newDesktop(b, binaries[0]), newDesktop(b, binaries[1])}
			for _, d := range desktops {
				withWave(d, "square", func(i int) int { return 127 - 254*(i/16) })
				withWave(d, "saw", func(i int) int { return -127 + 254*i/31 })
				withFile(d, "text", strings.Repeat("The quick brown fox paid $4.50 in 1985. ", 50))
				withFile(d, "script", "key p\nwait 10m")
				if c.prepare != "" {
					cpuTimeOf(d, d.binary, c.prepare)
				}
			}
			var times [2][]time.Duration
			for b.Loop() {
				for turn := range 2 * 5 {
					d := desktops[turn%2]
					times[turn%2] = append(times[turn%2], cpuTimeOf(d, d.binary, c.args))
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(1000*median(times[0]), "cpu-ms")
			b.ReportMetric(median(times[1])/median(times[0]), "x-1.0.0")
		})
	}
}

// The farthest seek is to the end of an hour's music, with a journal kept on the
// way so that the user can take over.
func BenchmarkSeekThroughAnHour(b *testing.B) {
	binary := buildForDesktop(b)
	for _, c := range []struct{ name, script string }{{"waltz", ""}, {"with its score", "menu Windows Score\n"}} {
		b.Run(c.name, func(b *testing.B) {
			d := newDesktop(b, binary)
			cpuTimeOf(d, binary, "dice --headless --record hour --script "+withFile(d, "script", c.script+"key p\nwait 1h"))
			var times []time.Duration
			for b.Loop() {
				times = append(times, cpuTimeOf(d, binary, "replay hour --headless --screenshot a.png"))
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median(times), "cpu-s")
			b.ReportMetric(slices.Max(times).Seconds(), "worst-cpu-s")
		})
	}
}
