//go:build cgo && linux

package main

import (
	"bytes"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// breaksIn counts the places at which what was heard does not go on with what
// was played. Both are 48 kHz frames of four bytes.
func breaksIn(heard, played []byte) (breaks int) {
	const tenth = 4800 * 4
	at := -1
	for from := 10 * tenth; from+10*tenth < len(played); from += tenth {
		piece := played[from:][:tenth]
		if at >= 0 && bytes.HasPrefix(heard[at:], piece) {
			at += tenth
			continue
		}
		if at >= 0 {
			breaks++
			heard = heard[at:]
		}
		if at = bytes.Index(heard[:min(len(heard), 100*tenth)], piece); at >= 0 {
			at += tenth
		}
	}
	if at < 0 {
		return len(played) / tenth // it never came back
	}
	return breaks
}

// A sound server of the benchmark's own records ten minutes of waltzes from the
// window, and the same sound from paplay.
func BenchmarkTenMinutesThroughPulseAudio(b *testing.B) {
	d := newDesktop(b, buildForDesktop(b))
	d.env = append(d.env, "PULSE_SERVER=unix:"+d.path("socket"), "XDG_RUNTIME_DIR="+d.dir,
		"SDL_AUDIODRIVER=pulseaudio", "SDL_VIDEODRIVER=dummy")
	start := func(line string) *exec.Cmd {
		words := strings.Fields(line)
		cmd := exec.CommandContext(b.Context(), words[0], words[1:]...)
		cmd.Dir, cmd.Env = d.dir, d.env
		d.background(cmd)
		return cmd
	}
	const format = " format=s16le rate=48000"
	start("pulseaudio -n --exit-idle-time=-1 --file=" + withFile(d, "server.pa",
		"load-module module-native-protocol-unix auth-anonymous=1 socket="+d.path("socket")+"\n"+
			"load-module module-null-sink sink_name=lorraine"+format+"\n"+
			"load-module module-null-sink sink_name=paplay"+format+"\nset-default-sink lorraine\n"))
	require.Eventually(b, func() bool { return d.command("pactl", "get-sink-mute", "paplay").Run() == nil }, patience, 100*time.Millisecond)

	game := " dice --seed 1 --script " + withFile(d, "script", "key p\nwait 10m\nquit\n")
	d.run(d.binary, strings.Fields(game+" --headless --wav played.wav")...)
	played, err := os.ReadFile(d.path("played.wav"))
	require.NoError(b, err)
	sinks := []string{"lorraine", "paplay"}
	for _, sink := range sinks {
		start("parec --format=s16le --rate=48000 --latency-msec=100 -d " + sink + ".monitor " + sink + ".raw")
	}
	time.Sleep(3 * time.Second) // an idle null sink looks for work every two
	for b.Loop() {
		peer := start("paplay --latency-msec=50 -d paplay played.wav")
		require.NoError(b, start(d.binary+game).Wait())
		require.NoError(b, peer.Wait())
	}
	for _, sink := range sinks {
		heard, err := os.ReadFile(d.path(sink + ".raw"))
		require.NoError(b, err)
		b.ReportMetric(float64(breaksIn(heard, played[44:])), sink+"-breaks")
	}
}
