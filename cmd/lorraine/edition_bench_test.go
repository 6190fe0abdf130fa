//go:build cgo && linux

package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/cmd/host/capture"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/internal/edition"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/look"
)

// buildRelease returns the path of a release's own lorraine, built from its commit.
func buildRelease(b *testing.B, release string) string {
	d := newDesktop(b, "")
	root, err := filepath.Abs(repository)
	require.NoError(b, err)
	commit := strings.TrimSpace(readText(b, "../internal/releases/testdata/"+release+"/commit"))
	d.env = os.Environ()
	d.run("git", "-C", root, "archive", "-o", d.path("source.tar"), commit)
	d.run("tar", "-xf", "source.tar")
	d.run("go", "build", "./cmd/lorraine")
	return d.path("lorraine")
}

func median(times []time.Duration) float64 {
	slices.Sort(times)
	return times[len(times)/2].Seconds()
}

func BenchmarkFrozenEdition(b *testing.B) {
	binary := buildForDesktop(b)
	b.Run("start", func(b *testing.B) {
		for b.Loop() {
			d := newDesktop(b, binary) // whose cache is empty
			var times []time.Duration
			for range 8 {
				took, _ := cost(d, "--edition", "1", "--headless", "--frames", "1", "--screenshot", "a.png")
				times = append(times, took)
			}
			b.ReportMetric(times[0].Seconds(), "s-first")
			b.ReportMetric(median(times[1:]), "s-cached")
		}
	})
	b.Run("music and speech in a window", func(b *testing.B) {
		d := newDesktop(b, binary).startX(1280, 1024)
		cost(d, "--edition", "1", "--headless", "--frames", "1")
		script := "doubleclick dice\nkey p\nclick 20 250\nmenu Tools Say\n" +
			strings.Repeat("type \"The quick brown fox jumps over the lazy dog.\"\nkey return\nwait 100\n", 6) + "quit\n"
		for b.Loop() {
			for _, edition := range []string{"1", strconv.Itoa(machine.Edition())} { // today's shows the window's own share
				cmd := d.command(binary, "--edition", edition, "--scale", "1", "--script", withFile(d, "script", script), "--screenshot", "a.png")
				began := time.Now()
				require.NoError(b, cmd.Run())
				took := time.Since(began).Seconds()
				b.ReportMetric(100*(cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime()).Seconds()/took, "%-of-a-core-edition-"+edition)
				b.ReportMetric(float64(fieldsOf(d, "a.png"))/49.9204/took, "x-real-time-edition-"+edition)
			}
		}
	})
	b.Run("size", func(b *testing.B) {
		for b.Loop() {
			all, err := edition.All()
			require.NoError(b, err)
			for _, e := range all {
				packed, err := e.Packed()
				require.NoError(b, err)
				b.ReportMetric(float64(len(packed))/1e6, fmt.Sprintf("MB-edition-%d", e.Number))
			}
		}
	})
}

// Each file is a few KB, and asks for a great deal.
func BenchmarkRefusals(b *testing.B) {
	binary := buildForDesktop(b)
	const head = "Lorraine Recording 1\nprogram pbswitch\n"
	for name, text := range map[string]string{
		"a line of words":    head + "release" + strings.Repeat(" a", 30<<20) + "\n",
		"too large":          head + strings.Repeat("\n", 65<<20),
		"a long head":        head + strings.Repeat("seed 1\n", 9<<20),
		"a large saved file": head + "file PBSwitchChamp.tbl " + strings.Repeat("%23%0A", 500_000) + "\n1 keydown 33 63\n",
		"a huge saved file":  head + "file PBSwitchChamp.tbl " + strings.Repeat("a", 60<<20) + "\n",
		"a flood of input":   head + strings.Repeat("1 keydown 33 63\n", 4<<20-10),
		"a day with no hash": head + "5184000 focus on\n",
	} {
		b.Run(name, func(b *testing.B) {
			d := newDesktop(b, binary)
			var file bytes.Buffer
			require.NoError(b, capture.WritePNG(&file, intuition.New(intuition.PAL, look.V20()).Picture(), capture.View{}, capture.Caption{},
				strings.NewReader(text)))
			for b.Loop() {
				took, peak := costOf(d, true, "verify", withFile(d, "a.png", file.String()))
				b.ReportMetric(took.Seconds(), "s")
				b.ReportMetric(peak, "MB")
			}
		})
	}
}

func BenchmarkLargeScript(b *testing.B) {
	d := newDesktop(b, buildForDesktop(b))
	name := withFile(d, "script", strings.Repeat("key left right up down\n", 830_000)) // 19 MB
	for b.Loop() {
		_, peak := cost(d, "--headless", "--frames", "10", "--script", name)
		b.ReportMetric(peak, "MB")
	}
}
