//go:build cgo && linux

package main

import (
	"bufio"
	"io"
	"os"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// These need a process of their own, and no display.
func TestAsAProcess(t *testing.T) {
	binary := buildForDesktop(t)

	t.Run("a closed pipe ends the run quietly", func(t *testing.T) {
		d := newDesktop(t, binary)
		for _, line := range []string{
			"yes dump | lorraine --headless --script - --wav a.wav",
			"lorraine dice --headless --frames 999999 --wav -",
			"yes Again. | lorraine translate",
			"yes Again. | lorraine say --wav -",
		} {
			line = strings.Replace(line, "lorraine", binary, 1)
			assert.Equal(t, "status 0\n", d.run("sh", "-c", "exec 3>&1; { "+line+" 2>&3; echo status $? >&3; } | head -c 1 >/dev/null"))
		}
		left, err := os.ReadDir(d.dir)
		require.NoError(t, err)
		require.Len(t, left, 1)
		assert.Equal(t, "a.wav", left[0].Name())
	})

	for name, signal := range map[string]syscall.Signal{"SIGTERM": syscall.SIGTERM, "kill -9": syscall.SIGKILL} {
		t.Run("a recording outlives "+name, func(t *testing.T) {
			d := newDesktop(t, binary)
			cmd := d.command(binary, "dice", "--headless", "--script", "-", "--record", "a.rec", "--wav", "a.wav")
			in, err := cmd.StdinPipe()
			require.NoError(t, err)
			out, err := cmd.StdoutPipe()
			require.NoError(t, err)
			require.NoError(t, cmd.Start())
			_, err = io.WriteString(in, "key p\nwait 218\ndump\n")
			require.NoError(t, err)
			_, err = bufio.NewReader(out).ReadString('\n')
			require.NoError(t, err)
			require.NoError(t, cmd.Process.Signal(signal))
			err = cmd.Wait()

			d.run(binary, "replay", "a.rec", "--headless", "--wav", "b.wav", "--screenshot", "b.png")
			if signal == syscall.SIGKILL {
				assert.Contains(t, d.run(binary, "verify", "b.png"), "field 196)", "up to the last second")
				return
			}
			require.NoError(t, err)
			d.run("cmp", "a.wav", "b.wav")
		})
	}

	t.Run("say is heard", func(t *testing.T) {
		d := newDesktop(t, binary)
		d.run(binary, "say", "Hello.")
		heard, err := os.ReadFile(d.path("heard.raw"))
		require.NoError(t, err)
		assert.Greater(t, len(heard)-strings.Count(string(heard), "\x00"), 30_000)
	})
}
