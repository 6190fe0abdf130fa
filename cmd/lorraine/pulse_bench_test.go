//go:build cgo && linux

package main

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

var (
	load    = flag.Int("load", 8, "how many busy processes run beside the PulseAudio benchmark")
	minutes = flag.Int("minutes", 10, "how long the PulseAudio benchmark plays")
)

// breaksIn counts the places at which what was heard does not go on with what
// was played. Both are 48 kHz frames of four bytes.
func breaksIn(t testing.TB, heard, played []byte) (breaks int) {
	const tenth = bytesASecond / 10
	pieces := slices.Collect(slices.Chunk(played, tenth))
	pieces = pieces[10 : len(pieces)-20] // the end is still queued when the program quits
	found, lost := 0, true
	for _, piece := range pieces {
		at := bytes.Index(heard[:min(len(heard), 200*tenth)], piece)
		if at != 0 && !lost {
			breaks++
		}
		if at >= 0 {
			heard, found = heard[at+tenth:], found+1
		}
		lost = at < 0
	}
	require.Greater(t, found, len(pieces)/2, "most of it must be heard")
	return breaks
}

// A sound server of the benchmark's own records ten minutes of waltzes from the
// window, and the same sound from paplay, on a loaded host.
func BenchmarkTenMinutesThroughPulseAudio(b *testing.B) {
	d := newDesktop(b, buildForDesktop(b))
	d.env = append(d.env, "SDL_VIDEODRIVER=dummy")
	sinks := []string{"lorraine", "paplay"}
	d.startPulseAudio(sinks...)
	require.NoError(b, os.WriteFile(d.path("script"), fmt.Appendf(nil, "key p\nwait %dm\nquit\n", *minutes), 0o600))
	const game = "dice --seed 1 --script script"
	d.run(d.binary, strings.Fields(game+" --headless --wav played.wav")...)
	for _, sink := range sinks {
		d.start("parec", "--format=s16le", "--rate=48000", "--latency-msec=100", "-d", sink+".monitor", sink+".raw")
	}
	for range *load {
		d.start("sh", "-c", "while :; do :; done")
	}
	time.Sleep(3 * time.Second) // an idle null sink looks for work every two

	var sum float64
	for b.Loop() {
		peer := d.start("paplay", "--latency-msec=50", "-d", "paplay", "played.wav")
		ours := d.start(d.binary, strings.Fields(game)...)
		for range *minutes {
			time.Sleep(time.Minute)
			sum += loadAverage(b)
		}
		require.NoError(b, ours.Wait())
		require.NoError(b, peer.Wait())
	}
	b.ReportMetric(sum/float64(b.N**minutes), "load")
	for _, sink := range sinks {
		b.ReportMetric(float64(breaksIn(b, d.read(sink+".raw"), d.read("played.wav")[44:])), sink+"-breaks")
	}
}

func loadAverage(t testing.TB) (lastMinute float64) {
	text, err := os.ReadFile("/proc/loadavg")
	require.NoError(t, err)
	_, err = fmt.Sscan(string(text), &lastMinute)
	require.NoError(t, err)
	return lastMinute
}

// BenchmarkStop measures from starting dicecommand to the last sound that
// arrives from the sound server.
func BenchmarkStop(b *testing.B) {
	d := newDesktop(b, buildForDesktop(b, "../clidice", "../dicecommand"))
	d.startPulseAudio("speaker")
	heard := d.listen()
	d.start(d.beside("clidice"), "--foreground", "--seed", "1")
	d.until("it is heard", func() bool { return !heard.last().IsZero() })
	var delays []time.Duration
	for i := range 20 {
		d.run(d.beside("dicecommand"), "play")
		time.Sleep(time.Duration(1000+13*i) * time.Millisecond) // at every level of the queue
		start := time.Now()
		d.run(d.beside("dicecommand"), "stop")
		time.Sleep(time.Second)
		require.True(b, heard.last().After(start), "it was sounding")
		delays = append(delays, heard.last().Sub(start))
	}
	slices.Sort(delays)
	b.ReportMetric(delays[len(delays)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(delays[len(delays)-1].Seconds()*1000, "worst-ms")
}
