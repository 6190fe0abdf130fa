//go:build cgo && linux

package main

import (
	"bytes"
	"crypto/rand"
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
// was played, by the tenth of a second. Both are 48 kHz frames of four bytes.
func breaksIn(heard, played []byte) (breaks int) {
	const tenth = bytesASecond / 10
	pieces := slices.Collect(slices.Chunk(played, tenth))
	pieces = pieces[10 : len(pieces)-20] // the end is still queued when the program quits
	// Once it has begun, the search is short, or it would find the waltz's repeat.
	lost, reach := true, 600*tenth
	for _, piece := range pieces {
		at := bytes.Index(heard[:min(len(heard), reach)], piece)
		if at < 0 || at > 0 && !lost {
			breaks++
		}
		lost, reach = at < 0, reach+2*tenth
		if !lost {
			heard, reach = heard[at+tenth:], 20*tenth
		}
	}
	return breaks
}

func TestBreaksAreCountedInMusicThatRepeats(t *testing.T) {
	pass := make([]byte, 8*bytesASecond)
	_, err := rand.Read(pass)
	require.NoError(t, err)
	played, gap := bytes.Repeat(pass, 4), make([]byte, 4000)
	const a, b = 2*bytesASecond + 400, 20 * bytesASecond
	require.Zero(t, breaksIn(slices.Concat(gap, played), played))
	require.Equal(t, 2, breaksIn(slices.Concat(played[:a], gap, played[a:b], gap, played[b:]), played))
}

// A sound server of the benchmark's own records ten minutes of waltzes from the
// window, from clidice and from paplay, on a loaded host.
func BenchmarkTenMinutesThroughPulseAudio(b *testing.B) {
	d := newDesktop(b, buildForDesktop(b, "../clidice"))
	d.env = append(d.env, "SDL_VIDEODRIVER=dummy")
	sinks := []string{"window", "clidice", "paplay"}
	d.startPulseAudio(sinks...)
	require.NoError(b, os.WriteFile(d.path("script"), fmt.Appendf(nil, "key p\nwait %dm\nquit\n", *minutes), 0o600))
	const game = "dice --seed 1 --script script"
	d.run(d.binary, strings.Fields(game+" --headless --wav window.wav")...)
	d.run("ln", "window.wav", "paplay.wav")
	for _, sink := range sinks {
		d.start("parec", "--format=s16le", "--rate=48000", "--latency-msec=100", "-d", sink+".monitor", sink+".raw")
	}
	for range *load {
		d.start("sh", "-c", "while :; do :; done")
	}
	time.Sleep(3 * time.Second) // an idle null sink looks for work every two

	var sum float64
	for b.Loop() {
		peer := d.start("paplay", "--latency-msec=50", "-d", "paplay", "paplay.wav")
		ours := d.start(d.binary, strings.Fields(game)...)
		clidice := d.start("env", "PULSE_SINK=clidice", d.beside("clidice"), "--foreground", "--seed=1", "--wav=clidice.wav")
		for range *minutes {
			time.Sleep(time.Minute)
			sum += loadAverage(b)
		}
		require.NoError(b, clidice.Process.Signal(os.Interrupt))
		require.NoError(b, clidice.Wait())
		require.NoError(b, ours.Wait())
		require.NoError(b, peer.Wait())
	}
	b.ReportMetric(sum/float64(b.N**minutes), "load")
	for _, sink := range sinks {
		_, chunk, _ := bytes.Cut(d.read(sink+".wav"), []byte("data"))
		b.ReportMetric(float64(breaksIn(d.read(sink+".raw"), chunk[4:])), sink+"-breaks")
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
