//go:build cgo && linux

package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// startPulseAudio starts a sound server of the desktop's own. Its sinks play to
// nobody, and the first is the default.
func (d *desktop) startPulseAudio(sinks ...string) *exec.Cmd {
	d.env = append(d.env, "PULSE_SERVER=unix:"+d.path("socket"), "XDG_RUNTIME_DIR="+d.dir,
		"SDL_AUDIODRIVER=pulseaudio", "LORRAINE_PORT="+d.path("port"))
	config := "load-module module-native-protocol-unix auth-anonymous=1 socket=" + d.path("socket") + "\n"
	for _, sink := range sinks {
		config += "load-module module-null-sink format=s16le rate=48000 sink_name=" + sink + "\n"
	}
	require.NoError(d, os.WriteFile(d.path("server.pa"), []byte(config+"set-default-sink "+sinks[0]+"\n"), 0o600))
	server := d.start("pulseaudio", "-n", "--exit-idle-time=-1", "--file=server.pa")
	d.until("the sound server answers", func() bool { return d.command("pactl", "get-sink-mute", sinks[0]).Run() == nil })
	return server
}

func (d *desktop) start(name string, args ...string) *exec.Cmd {
	cmd := d.command(name, args...)
	d.background(cmd)
	return cmd
}

func (d *desktop) beside(command string) string {
	return filepath.Join(filepath.Dir(d.binary), command)
}

// A listener notes when it was last given sound that is not silence.
type listener struct {
	mu sync.Mutex
	at time.Time
}

func (l *listener) Write(raw []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(bytes.Trim(raw, "\x00")) > 0 {
		l.at = time.Now()
	}
	return len(raw), nil
}

func (l *listener) last() time.Time {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.at
}

// listen follows what the default sink plays.
func (d *desktop) listen() *listener {
	l, parec := new(listener), d.command("parec", "--format=s16le", "--latency-msec=10", "-d", "@DEFAULT_MONITOR@")
	parec.Stdout = l
	d.background(parec)
	return l
}

func TestSoundComesBackAfterTheServerRestarts(t *testing.T) {
	binary := buildForDesktop(t, "../clidice")
	for name, line := range map[string]string{
		"window": "lorraine dice --script script", "waltz": "lorraine waltz --tempo 30", "clidice": "clidice --foreground",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := newDesktop(t, binary)
			d.env = append(d.env, "SDL_VIDEODRIVER=dummy")
			require.NoError(t, os.WriteFile(d.path("script"), []byte("key p\n"), 0o600))
			server := d.startPulseAudio("speaker")
			var warnings bytes.Buffer
			words := strings.Fields(line)
			player := d.command(d.beside(words[0]), words[1:]...)
			player.Stderr = &warnings
			d.background(player)
			awaitSound := func() {
				heard := d.listen()
				d.until("it is heard", func() bool { return !heard.last().IsZero() })
			}
			awaitSound()
			for _, outage := range []time.Duration{1500 * time.Millisecond, 0} {
				require.NoError(t, server.Process.Signal(syscall.SIGTERM))
				require.NoError(t, server.Wait())
				time.Sleep(outage)
				server = d.startPulseAudio("speaker")
				awaitSound()
			}
			require.NoError(t, player.Process.Signal(syscall.SIGTERM))
			require.NoError(t, player.Wait())
			assert.Regexp(t, `^\w+: no sound: .*\n$`, warnings.String())
		})
	}
}
