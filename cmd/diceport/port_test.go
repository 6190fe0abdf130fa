//go:build unix

package diceport

import (
	"bufio"
	"context"
	"errors"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// socketPath is short enough for a socket whatever the test is called.
func socketPath(t *testing.T) string {
	t.Helper()
	folder, err := os.MkdirTemp("", "port") //nolint:usetesting // t.TempDir is too long
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, os.RemoveAll(folder)) })
	return filepath.Join(folder, "port")
}

// counting opens a port that answers each command with how many there have been.
func counting(t *testing.T, path string) {
	t.Helper()
	port, err := Listen(path)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, port.Close()) })
	go func() {
		for count := 1; ; count++ {
			select {
			case m := <-port.Messages():
				m.Reply(State{Bar: count}, nil)
			case <-port.closed:
				return
			}
		}
	}()
}

func dial(t *testing.T, path, text string) net.Conn {
	t.Helper()
	conn, err := net.Dial("unix", path)
	require.NoError(t, err)
	t.Cleanup(func() { hangUp(conn) })
	require.NoError(t, conn.SetDeadline(time.Now().Add(20*time.Second)))
	_, err = io.WriteString(conn, text)
	require.NoError(t, err)
	return conn
}

func firstLine(t *testing.T, conn net.Conn) string {
	t.Helper()
	line, err := bufio.NewReader(conn).ReadString('\n')
	require.NoError(t, err)
	return line
}

func TestOnlyThoseWhoAskGetAReply(t *testing.T) {
	path := socketPath(t)
	counting(t, path)
	line := firstLine(t, dial(t, path, "\uFEFFplay\r\n\n STOP \nContinue\tREPLY\n"))
	assert.Regexp(t, `^ok \{.*"bar":3\}\n$`, line)
	assert.Contains(t, firstLine(t, dial(t, path, "status\n")), `"bar":4`)
}

func TestNonsenseIsRefused(t *testing.T) {
	path := socketPath(t)
	counting(t, path)
	for text, want := range map[string]string{
		"dance\nplay\n":          `error unknown command "dance": use play,`,
		"play loudly\n":          `error unknown command "play loudly"`,
		"\x1b[2J\n":              `error unknown command "\x1b[2J"`,
		strings.Repeat("a", 999): "error a message is shorter than 256 bytes",
	} {
		assert.Contains(t, firstLine(t, dial(t, path, text)), want)
	}
	state, err := Client{path}.Do(t.Context(), Status)
	require.NoError(t, err)
	assert.Equal(t, 1, state.Bar, "none of it was delivered")
}

func TestIdleClientsKeepNobodyOut(t *testing.T) {
	path := socketPath(t)
	counting(t, path)
	oldest := dial(t, path, "")
	for range maxClients {
		firstLine(t, dial(t, path, "status\n"))
	}
	_, err := Client{path}.Do(t.Context(), Status)
	require.NoError(t, err)
	_, err = oldest.Read(make([]byte, 1))
	assert.ErrorIs(t, err, io.EOF)
}

func TestPostDoesNotWaitAndDoDoes(t *testing.T) {
	path := socketPath(t)
	port, err := Listen(path)
	require.NoError(t, err)
	require.NoError(t, Client{path}.Post(t.Context(), New))
	m := <-port.Messages()
	assert.Equal(t, New, m.Command)
	m.Reply(State{}, nil)

	done := make(chan error)
	go func() {
		_, err := Client{path}.Do(t.Context(), Quit)
		done <- err
	}()
	m = <-port.Messages()
	require.NoError(t, port.Close())
	assert.NoFileExists(t, path)
	m.Reply(State{}, errors.New("the disk\nis full"))
	assert.EqualError(t, <-done, "CLIDice: the disk is full")
}

func TestDoGivesUpWithItsContext(t *testing.T) {
	path := socketPath(t)
	port, err := Listen(path)
	require.NoError(t, err)
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		<-port.Messages()
		cancel()
	}()
	_, err = Client{path}.Do(ctx, Play)
	require.ErrorIs(t, err, context.Canceled)
	assert.NoError(t, port.Close())
}

func TestOneOfManyGetsThePort(t *testing.T) {
	path := socketPath(t)
	ports := make(chan *Port, 20)
	var all sync.WaitGroup
	for range cap(ports) {
		all.Go(func() {
			if port, err := Listen(path); err == nil {
				ports <- port
			} else {
				assert.ErrorIs(t, err, ErrRunning)
			}
		})
	}
	all.Wait()
	require.Len(t, ports, 1)

	require.NoError(t, os.Remove(path+".lock"))
	_, err := Listen(path)
	require.ErrorIs(t, err, ErrRunning, "a live socket is respected even without its lock")

	require.NoError(t, (<-ports).Close())
	require.ErrorIs(t, Client{path}.Post(t.Context(), Play), ErrNotRunning)
	counting(t, path)
}

func TestAFileInTheWayIsLeftAlone(t *testing.T) {
	path := socketPath(t)
	require.NoError(t, os.WriteFile(path, []byte("precious"), 0o600))
	_, err := Listen(path)
	require.ErrorContains(t, err, "is no socket")
	assert.FileExists(t, path)

	_, err = Listen(path + strings.Repeat("x", 100))
	assert.ErrorContains(t, err, "longer than a socket's name may be")
}

func TestTheUsualPlaceIsPrivate(t *testing.T) {
	folder := filepath.Dir(socketPath(t))
	t.Setenv("LORRAINE_PORT", "")
	t.Setenv("TMPDIR", folder)
	for _, runtime := range []string{folder, ""} {
		t.Setenv("XDG_RUNTIME_DIR", runtime)
		path, err := locate("")
		require.NoError(t, err)
		require.Equal(t, folder, filepath.Dir(filepath.Dir(path)))
		counting(t, "")
		for name, want := range map[string]os.FileMode{path: 0o600, filepath.Dir(path): 0o700} {
			info, err := os.Stat(name)
			require.NoError(t, err)
			assert.Equal(t, want, info.Mode().Perm())
		}
		require.NoError(t, os.Chmod(filepath.Dir(path), 0o777))
		_, err = locate("")
		assert.ErrorContains(t, err, "not a private folder")
	}
}

func FuzzProtocol(f *testing.F) {
	for _, seed := range []string{"play", "Quit reply\r", `ok {"bar":3}`, "error no", "reply"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, line string) {
		command, _, err := parseMessage(line)
		if err == nil {
			require.Contains(t, strings.ToLower(line), command)
		}
		for _, reply := range []string{formatReply(State{}, err), formatReply(parseReply(line))} {
			require.Equal(t, len(reply)-1, strings.IndexByte(reply, '\n'), "a reply is one line")
		}
	})
}

func TestBothEndsAgreeAboutAnOwnerWithNoSocket(t *testing.T) {
	path := socketPath(t)
	lock, err := claim(path)
	require.NoError(t, err)
	synctest.Test(t, func(t *testing.T) {
		_, err := Listen(path)
		require.ErrorContains(t, err, "is already running, but has lost its socket")
		require.EqualError(t, Client{path}.Post(t.Context(), Stop), err.Error())
	})
	require.NoError(t, lock.Unlock())
	assert.ErrorIs(t, Client{path}.Post(t.Context(), Stop), ErrNotRunning)
}
