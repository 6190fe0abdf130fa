package lorraine

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/cmd/internal/command"
)

func TestASaveThatFailsIsPrinted(t *testing.T) {
	inEmptyFolder(t)
	require.NoError(t, os.MkdirAll("home/.lock/in the way", 0o755))
	require.NoError(t, os.Rename("home/.lock", "home/folder"))
	require.NoError(t, os.Symlink("missing/lock", "home/.lock"))
	for _, edition := range []string{"1", "2"} {
		// The score is saved only as the machine is switched off.
		status, _, stderr := tryLine(t, "--headless --home home --script - --screenshot a.png --edition "+edition,
			"key f9\nwait 5\nkey space space\nwait 30\nkey esc\nwait 5\nmenu Workbench Quit\nwait 5\nkey return")
		assert.Equal(t, command.Failed, status)
		assert.Regexp(t, `(?s)PopTris\.\w+ was not saved \(no such file or directory\); its text follows\nLorraine PopTris.*could not be saved in home\n$`, stderr)
		assert.Contains(t, outputOfLine(t, "verify a.png", ""), "OK")
	}
}

func TestNoOutputOverwritesWhatTheRunKeeps(t *testing.T) {
	inEmptyFolder(t)
	outputOfLine(t, "pbswitch --headless --home home --script -", "key 2 s")
	setup := readFile(t, "home/PBSwitchSetup.def")
	writeFile(t, "script", "screenshot script\n")
	for line, want := range map[string]string{
		"--frames 1 --record home/PBSwitchSetup.def": "is one of the saved files",
		"--frames 1 --wav home/./PopTris.scores":     "is one of the saved files",
		"--script script":                            "line 1: the screenshot would overwrite script",
		"--script - --record script":                 "line 1: the screenshot would overwrite script",
	} {
		writeFile(t, "script", "screenshot script\n")
		status, _, stderr := tryLine(t, "--headless --home home "+line, "screenshot script")
		assert.Equal(t, command.WrongUsage, status, line)
		assert.Contains(t, stderr, want, line)
	}
	assert.Equal(t, setup, readFile(t, "home/PBSwitchSetup.def"))
}

// closedPipe is a standard output whose reader has gone.
type closedPipe struct{}

func (closedPipe) Write([]byte) (int, error) { return 0, syscall.EPIPE }

func execute(ctx context.Context, line string, stdin io.Reader, stdout io.Writer) (status int, stderr string) {
	var errs strings.Builder
	root := Command()
	root.SetArgs(strings.Fields(line))
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(&errs)
	return command.Execute(ctx, root), errs.String()
}

func TestAClosedPipeCompletesTheOtherOutputs(t *testing.T) {
	inEmptyFolder(t)
	status, stderr := execute(t.Context(), "dice --headless --script - --screenshot a.png --wav a.wav --video a.gif",
		strings.NewReader("key p\nwait 48\ndump\nwait 500"), closedPipe{})
	assert.Zero(t, status, stderr)
	assert.Contains(t, outputOfLine(t, "verify a.png", ""), "field 50)")
	assert.Equal(t, "1.00\n", outputOfShell(t, "giftopnm a.gif >/dev/null; soxi -D a.wav | cut -c 1-4"))

	status, stderr = execute(t.Context(), "waltz --midi - --score score.png", nil, closedPipe{})
	assert.Zero(t, status, stderr)
	outputOfShell(t, "pngcheck score.png")
}

func TestWhatAKilledRunLeftIsSweptAway(t *testing.T) {
	inEmptyFolder(t)
	for _, name := range []string{".lorraine-ABCDE23456.wav", ".lorraine-ABCDE23457", ".lorraine-notes"} {
		writeFile(t, name, "left")
	}
	outputOfLine(t, "--headless --frames 1 --wav a.wav --screenshot a.png", "")
	left, err := filepath.Glob(".*")
	require.NoError(t, err)
	assert.Equal(t, []string{".lorraine-notes"}, left)
}

func TestStrictFailsAtACheckThatWasNeverReached(t *testing.T) {
	inEmptyFolder(t)
	const script = "key q\nwait 5\nexpect never\n"
	writeFile(t, "script", script)
	for _, source := range []string{"script", "-"} {
		outputOfLine(t, "dice --headless --script "+source, script)
		status, _, stderr := tryLine(t, "dice --headless --strict --screenshot a.png --script "+source, script)
		assert.Equal(t, command.Failed, status)
		assert.Equal(t, "lorraine: line 3 was not run, since the program had quit\n", stderr)
		require.NoError(t, os.Remove("a.png"))
	}
	outputOfLine(t, "dice --headless --strict --script -", "expect PLAY\nkey q\nwait 5")
}

func TestKeepGoingReportsEachBadLine(t *testing.T) {
	inEmptyFolder(t)
	status, stdout, stderr := tryLine(t, "pbswitch --headless --script - --keep-going --screenshot a.png",
		"clik d3\nclick nowhere\nwait text Never within 10\ndump state")
	assert.Equal(t, command.Failed, status)
	assert.True(t, strings.HasPrefix(stdout, `{"frame":10,"state":{"pbswitch":{`), stdout)
	assert.Regexp(t, `^.*line 1: unknown command.*\n.*line 2: unknown gadget.*\n.*line 3: "Never" did not show within 10; .{10,150}\n`+
		"lorraine: 3 of the script's lines failed\n$", stderr)
	assert.FileExists(t, "a.png")
}

func TestAFlagWithNoEffectGetsAWarning(t *testing.T) {
	inEmptyFolder(t)
	const headless = "--headless --frames 1 "
	for line, want := range map[string]string{
		headless + "--crt --screenshot a.png":    "--crt has no effect on screenshots; --screenshot-style crt is for those",
		headless + "--video a.gif --video b.gif": "only the last --video counts, so a.gif is not written",
		headless + "--fullscreen":                "--fullscreen has no effect without a window",
		headless + "--pointer":                   "--pointer has no effect without a screenshot or a film",
		headless + "--keep-going":                "--keep-going has no effect without --script -",
		"say --wav a.wav --seed 3 Hi":            "--seed has no effect without the Say window",
		"waltz --midi a.mid --midi b.mid":        "only the last --midi counts",
	} {
		status, _, stderr := tryLine(t, line, "")
		assert.Zero(t, status, line)
		assert.Contains(t, stderr, want, line)
		assert.Equal(t, 1, strings.Count(stderr, "\n"), line)
	}
}

// interrupter is a standard output at whose first use Ctrl-C is pressed.
type interrupter func()

func (i interrupter) Write(p []byte) (int, error) { i(); return len(p), nil }

func TestAnInterruptedReplayFails(t *testing.T) {
	inEmptyFolder(t)
	outputOfLine(t, "dice --headless --script - --record a.rec", "key p\nwait 1000")
	ctx, interrupt := context.WithCancel(t.Context())
	status, stderr := execute(ctx, "replay a.rec --headless --wav - --screenshot a.png", nil, interrupter(interrupt))
	assert.Equal(t, command.Failed, status)
	assert.Equal(t, "lorraine: interrupted\n", stderr)
	assert.Contains(t, outputOfLine(t, "verify a.png", ""), "OK")
}

func TestTheBudgetCanBeLifted(t *testing.T) {
	text := "Lorraine Recording 2\nedition 2\nprogram dice\n" + strings.Repeat("1 focus on\n", 300)
	status, _, stderr := tryLine(t, "replay - --headless", text)
	assert.Equal(t, command.Failed, status)
	assert.Contains(t, stderr, "a field has over 256 inputs; --no-budget runs it all the same")
	outputOfLine(t, "replay - --headless --no-budget", text)
}
