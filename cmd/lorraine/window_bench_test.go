//go:build cgo && linux

package main

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// cpuTime returns what all the binary's threads have used so far.
func (w *windowed) cpuTime() (used time.Duration) {
	threads, err := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", w.cmd.Process.Pid))
	require.NoError(w, err)
	require.NotEmpty(w, threads)
	for _, thread := range threads { // none ends while it is watched
		var ran time.Duration
		stat, err := os.ReadFile(thread)
		if err == nil {
			_, err = fmt.Sscan(string(stat), &ran)
		}
		require.NoError(w, err)
		used += ran
	}
	return used
}

// lastField returns the field of the newest line in the recording.
func (w *windowed) lastField() (field int) {
	w.awaitInput(len(w.input("hash"))+1, "hash")
	lines := strings.Split(strings.TrimSpace(string(w.read("run.rec"))), "\n")
	_, err := fmt.Sscan(lines[len(lines)-1], &field)
	require.NoError(w, err)
	return field
}

// BenchmarkWindowIdle watches a Workbench that is left alone for twenty seconds,
// once it has settled.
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
			w.awaitInput(6, "hash")
			field, used, start := w.lastField(), w.cpuTime(), time.Now()
			for b.Loop() {
				time.Sleep(20 * time.Second)
			}
			field, used = w.lastField()-field, w.cpuTime()-used
			b.ReportMetric(100*used.Seconds()/time.Since(start).Seconds(), "%core")
			b.ReportMetric(float64(field)/time.Since(start).Seconds(), "fields/s")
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
