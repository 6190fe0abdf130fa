package say_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dos"
	"github.com/lorraine/lorraine/apps/say"
	"github.com/lorraine/lorraine/cmd/host/hosttest"
	"github.com/lorraine/lorraine/intuition/exec"
	"github.com/lorraine/lorraine/narrator"
	"github.com/lorraine/lorraine/paula"
)

// A shell starts Say with each of some command lines, and stays.
type shell struct {
	*hosttest.Rig
	last *apps.Process
	out  strings.Builder
}

func startShell(t *testing.T, prefs apps.Prefs, lines ...string) *shell {
	s := &shell{}
	s.Rig = hosttest.Start(t, apps.Config{Prefs: prefs}, apps.Program{Name: "shell", Main: func(p *apps.Process) (err error) {
		require.NoError(t, p.DOS.WriteFile("RAM:My text", []byte("\xEF\xBB\xBFGood day.\r\nBye.\r\n")))
		for _, args := range lines {
			s.last, err = p.Start(say.Program(narrator.DefaultVoice(), ""), apps.Command{Args: args, Out: &s.out})
			require.NoError(t, err)
		}
		p.Wait(exec.When(func() bool { return false }))
		return nil
	}})
	return s
}

func heard(t *testing.T, prefs apps.Prefs, args string) []paula.Frame {
	s := startShell(t, prefs, args)
	sound := s.Listen("wait 3s")
	require.True(t, s.last.Done(), args)
	require.NoError(t, s.last.Err(), args)
	require.Greater(t, peak(sound), float32(0.05), args)
	return sound
}

func TestCommandLines(t *testing.T) {
	prefs := apps.DefaultPrefs()
	same := func(a, b string) bool { return assert.ObjectsAreEqual(heard(t, prefs, a), heard(t, prefs, b)) }
	assert.True(t, same("-f -p200 -s 180 Hello", "-Fs180p200 Hello"))
	assert.True(t, same("-f -r -m -n Hello", "Hello"))
	assert.True(t, same(`-x "RAM:My text"`, "Good day. Bye."))
	assert.True(t, same("-5", "minus five"))
	for _, option := range []string{"-f", "-r", "-p200", "-s200"} {
		assert.False(t, same(option+" Hello", "Hello"), option)
	}
	plain := heard(t, prefs, "Hello")
	prefs.ClearVoice = true
	assert.NotEqual(t, peak(plain), peak(heard(t, prefs, "Hello")), "the preferred voice")
}

func TestBadCommandLines(t *testing.T) {
	for args, want := range map[string]error{
		"-f": dos.ErrArgMissing, "-s": dos.ErrKeyNeedsArg, "-s fast Hi": dos.ErrBadNumber, "-p9 Hi": narrator.ErrPitch,
		"-x RAM:none": dos.ErrNotFound, "-x a b": dos.ErrTooManyArgs, `-x "a`: dos.ErrUnmatchedQuotes,
	} {
		s := startShell(t, apps.DefaultPrefs(), args)
		s.Run("wait 2")
		require.ErrorIs(t, s.last.Err(), want, args)
	}
	s := startShell(t, apps.DefaultPrefs(), "?", "-q Hi")
	s.Run("wait 2")
	assert.Contains(t, s.out.String(), "[-x <file>]")
	assert.ErrorContains(t, s.last.Err(), "unknown option -q")
}

func TestBreakStopsTheCommand(t *testing.T) {
	s := startShell(t, apps.DefaultPrefs(), strings.Repeat("This goes on. ", 50))
	s.Run("wait 20")
	s.last.SendBreak()
	s.Run("wait 1s")
	require.ErrorIs(t, s.last.Err(), dos.ErrBreak)
	assert.Less(t, peak(s.Listen("wait 1s")), float32(0.001))
}

func TestOneWindowAndAnyCommands(t *testing.T) {
	s := startShell(t, apps.DefaultPrefs(), "", "", "Hello")
	assert.Greater(t, peak(s.Listen("wait 2s")), float32(0.05))
	windows := 0
	for _, screen := range s.Dump().Screens {
		windows += len(screen.Windows)
	}
	assert.Equal(t, 1, windows)
}
