//go:build cgo && linux

package main

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// usage returns the time that all the binary's threads have run so far, and how
// often they were woken to do so.
func (w *windowed) usage() (used time.Duration, wakeUps int) {
	threads, err := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", w.cmd.Process.Pid))
	require.NoError(w, err)
	require.NotEmpty(w, threads)
	for _, thread := range threads { // none ends while it is watched
		var ran, waited time.Duration
		var turns int
		stat, err := os.ReadFile(thread)
		if err == nil {
			_, err = fmt.Sscan(string(stat), &ran, &waited, &turns)
		}
		require.NoError(w, err)
		used, wakeUps = used+ran, wakeUps+turns
	}
	return used, wakeUps
}

// BenchmarkWindowIdle watches a Workbench that is left alone for twenty seconds,
// once it has settled. Then a key makes it catch up, which it otherwise does once
// a minute.
func BenchmarkWindowIdle(b *testing.B) {
	binary := buildForDesktop(b)
	for _, state := range []string{"shown", "minimised"} {
		b.Run(state, func(b *testing.B) {
			d := newDesktop(b, binary).startX(1920, 1080)
			d.env = append(d.env, "SDL_AUDIODRIVER=dummy")
			d.startWindowManager()
			w := d.open("--crt")
			if state == "minimised" {
				d.xdotool("windowminimize --sync %s", w.id)
			}
			w.awaitSleep()
			usedBefore, wakeUpsBefore := w.usage()
			start := time.Now()
			for b.Loop() {
				time.Sleep(20 * time.Second)
			}
			used, wakeUps := w.usage()
			b.ReportMetric(100*(used-usedBefore).Seconds()/time.Since(start).Seconds(), "%core")
			b.ReportMetric(float64(wakeUps-wakeUpsBefore), "wake-ups")
			if state == "shown" {
				d.xdotool("key x")
				w.awaitInput(1, "keydown")
				caughtUp, _ := w.usage()
				b.ReportMetric(1000*(caughtUp-used).Seconds(), "cpu-ms-to-wake")
			}
		})
	}
}

// BenchmarkWindowInput measures from a move of the mouse to the pointer on the X
// server's screen, starting xdotool included.
func BenchmarkWindowInput(b *testing.B) {
	d := newDesktop(b, buildForDesktop(b)).startX(640, 512)
	d.open("dice", "--mute").awaitInput(1, "hash")
	d.xdotool("mousemove 300 40")
	var delays []time.Duration
	for i := 0; b.Loop(); i++ {
		at := image.Pt(100+i&1*400, 40)
		inside := at.Add(image.Pt(2, 2))
		before := d.screen()(inside)
		time.Sleep(time.Duration(30+i%20) * time.Millisecond) // at every phase of the field
		start := time.Now()
		d.xdotool("mousemove %d %d", at.X, at.Y)
		for d.screen()(inside) == before {
			require.Less(b, time.Since(start), patience)
			time.Sleep(time.Millisecond)
		}
		delays = append(delays, time.Since(start))
	}
	slices.Sort(delays)
	b.ReportMetric(delays[len(delays)/2].Seconds()*1000, "median-ms")
}
