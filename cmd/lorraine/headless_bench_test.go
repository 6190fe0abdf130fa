//go:build cgo && linux

package main

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// cost runs the binary and returns the time it took and its peak memory in MB.
// GNU time measures that, since a child of this process would inherit its peak.
func cost(d *desktop, args ...string) (time.Duration, float64) { return costOf(d, false, args...) }

func costOf(d *desktop, fails bool, args ...string) (time.Duration, float64) {
	began := time.Now()
	out, err := d.command("time", append([]string{"-q", "-o", "peak", "-f", "%M", d.binary}, args...)...).CombinedOutput()
	took := time.Since(began)
	require.Equal(d, fails, err != nil, "%v: %.500s", args, out)
	text, err := os.ReadFile(d.path("peak"))
	require.NoError(d, err)
	kilobytes, err := strconv.Atoi(strings.TrimSpace(string(text)))
	require.NoError(d, err)
	return took, float64(kilobytes) / 1024
}

func withFile(d *desktop, name, text string) string {
	require.NoError(d, os.WriteFile(d.path(name), []byte(text), 0o644))
	return name
}

// fieldsOf returns the field at which a screenshot was taken.
func fieldsOf(d *desktop, name string) int {
	_, field, _ := strings.Cut(d.run(d.binary, "verify", name), "field ")
	fields, err := strconv.Atoi(strings.Trim(field, ")\n"))
	require.NoError(d, err)
	return fields
}

// This build and 1.0.0 take turns.
func BenchmarkFirstScreenshot(b *testing.B) {
	binaries := []string{buildForDesktop(b), buildRelease(b, "1.0.0")}
	for _, program := range []string{"", "pbswitch", "dice", "poptris"} {
		b.Run("lorraine "+program, func(b *testing.B) {
			d := newDesktop(b, "")
			var times [2][]time.Duration
			for b.Loop() {
				for turn := range 2 * 31 {
					began := time.Now()
					d.run(binaries[turn%2], strings.Fields(program+" --headless --frames 1 --screenshot a.png")...)
					times[turn%2] = append(times[turn%2], time.Since(began))
				}
			}
			b.ReportMetric(1000*median(times[0]), "median-ms")
			b.ReportMetric(1000*median(times[1]), "median-ms-of-1.0.0")
		})
	}
}

// anHourOfPopTris drops a piece every two seconds, somewhere else each time, and
// restarts before the well is full.
func anHourOfPopTris() string {
	var script strings.Builder
	for piece := range 1800 {
		side := []string{"left", "right"}[piece%2]
		fmt.Fprintf(&script, "key up%s\nwait %d\nkey space\n", strings.Repeat(" "+side, piece%5), 96-2*(piece%5))
		if piece%12 == 11 {
			script.WriteString("key r return\n")
		}
	}
	return script.String()
}

func BenchmarkHeadless(b *testing.B) {
	binary := buildForDesktop(b)
	game := "key n\n" + strings.Repeat("key f2 f3\n", 35) + "wait idle\n"
	for _, c := range []struct{ name, program, script string }{
		{"idle Workbench", "", "wait 1h"},
		{"waltz", "dice", "key p\nwait 10m"},
		{"PopTris", "poptris", anHourOfPopTris()},
		{"P.B.Switch", "pbswitch", "key 3 t f5\n" + strings.Repeat(game, 5)},
	} {
		b.Run(c.name, func(b *testing.B) {
			d := newDesktop(b, binary)
			run := strings.Fields(c.program + " --headless --screenshot a.png --script " + withFile(d, "script", c.script))
			for b.Loop() {
				took, peak := cost(d, run...)
				verifying, _ := cost(d, "verify", "a.png")
				seconds := float64(fieldsOf(d, "a.png")) / 49.9204
				b.ReportMetric(seconds/took.Seconds(), "x-real-time")
				b.ReportMetric(seconds/60, "minutes-played")
				b.ReportMetric(verifying.Seconds(), "s-to-verify")
				b.ReportMetric(peak, "MB")
			}
		})
	}
}

// Ten times the input should take at most about ten times as long, and a stream
// no more memory.
func BenchmarkTenTimesTheInput(b *testing.B) {
	binary := buildForDesktop(b)
	for _, c := range []struct {
		name, head, line string
		lines            int
		args             string
	}{
		{"say", "", "The quick brown fox paid $4.50 in 1985. ", 100, "say --wav /dev/null -x"},
		{"translate", "", "The quick brown fox paid $4.50 in 1985. ", 5000, "translate -x"},
		{"script", "", "key right\nclick PopTris\n", 5000, "--headless --script"},
		{"recording", "Lorraine Recording 2\nedition 2\nprogram workbench\n", "%[1]d move %[2]d 100\n", 100_000, "replay --headless --no-budget"},
	} {
		b.Run(c.name, func(b *testing.B) {
			d := newDesktop(b, binary)
			run := func(lines int) (time.Duration, float64) {
				text := []byte(c.head)
				for n := range lines {
					if strings.Contains(c.line, "%") {
						text = fmt.Appendf(text, c.line, n+1, n%640)
					} else {
						text = append(text, c.line...)
					}
				}
				return cost(d, append(strings.Fields(c.args), withFile(d, "input", string(text)))...)
			}
			for b.Loop() {
				short, small := run(c.lines)
				long, large := run(10 * c.lines)
				b.ReportMetric(long.Seconds()/short.Seconds(), "x-time")
				b.ReportMetric(small, "MB-before")
				b.ReportMetric(large, "MB-after")
			}
		})
	}
}
