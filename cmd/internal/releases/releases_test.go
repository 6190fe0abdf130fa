package releases

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/cmd/host"
	"github.com/lorraine/lorraine/cmd/host/capture"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/internal/command"
	"github.com/lorraine/lorraine/cmd/internal/edition"
	"github.com/lorraine/lorraine/cmd/internal/lorraine"
	"github.com/lorraine/lorraine/intuition/gfx/gfxtest"
)

func TestMain(m *testing.M) {
	if os.Unsetenv("LORRAINE_HOME") != nil {
		os.Exit(1)
	}
	os.Exit(m.Run())
}

// run returns what a command that must succeed prints.
func run(t testing.TB, input string, args ...string) string {
	t.Helper()
	var stdout, stderr strings.Builder
	root := lorraine.Command()
	root.SetArgs(args)
	root.SetIn(strings.NewReader(input))
	root.SetOut(&stdout)
	root.SetErr(&stderr)
	require.Equal(t, command.Done, command.Execute(t.Context(), root), "%v: %s", args, &stderr)
	return stdout.String()
}

// each runs a test for each file that matches, or with -short for the last.
func each(t *testing.T, pattern string, test func(t *testing.T, name string)) {
	names, err := filepath.Glob("testdata/" + pattern)
	require.NoError(t, err)
	require.NotEmpty(t, names)
	if testing.Short() {
		names = names[len(names)-1:]
	}
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, name)
		})
	}
}

func read(t testing.TB, name string) []byte {
	data, err := os.ReadFile(name)
	require.NoError(t, err)
	return data
}

// play runs a script by its first line, and returns its screenshot.
func play(t *testing.T, script string, more ...string) []byte {
	first, _, _ := strings.Cut(string(read(t, script)), "\n")
	args := slices.Concat(strings.Fields(first)[2:], []string{"--headless", "--strict", "--script", script, "--screenshot", "-"}, more)
	return []byte(run(t, "", args...))
}

func decode(t *testing.T, data []byte) image.Image {
	picture, err := png.Decode(bytes.NewReader(data))
	require.NoError(t, err)
	return picture
}

func TestEveryScreenshotVerifies(t *testing.T) {
	each(t, "*/corpus/*.png", func(t *testing.T, name string) {
		assert.Contains(t, run(t, "", "verify", name), ": OK (")
	})
}

func TestEveryRecordingReplays(t *testing.T) {
	each(t, "*/corpus/*.rec", func(t *testing.T, name string) {
		again := run(t, "", "replay", name, "--headless", "--screenshot", "-")
		assert.True(t, gfxtest.Equal(decode(t, read(t, strings.TrimSuffix(name, "rec")+"png")), decode(t, []byte(again))))
	})
}

func TestAnOldScreenshotGoesOnInItsEdition(t *testing.T) {
	later := run(t, "key r\nwait idle\nkey n\nwait text \"You 02\"", "replay", "testdata/1.0.0/corpus/changed-file.png",
		"--headless", "--script", "-", "--screenshot", "-")
	assert.Contains(t, later, "Edition\x001")
	assert.Contains(t, later, "Release\x00"+command.Release)
	assert.Contains(t, run(t, later, "verify", "-"), ": OK (workbench")
}

func TestAnOldEditionRunsItsScriptsToThePixel(t *testing.T) {
	each(t, "1.0.0/scripts/[pqw]*.script", func(t *testing.T, name string) {
		stored, err := filepath.Glob("testdata/1.0.0/corpus/*" + strings.TrimSuffix(filepath.Base(name), "script") + "png")
		require.NoError(t, err)
		require.Len(t, stored, 1)
		assert.True(t, gfxtest.Equal(decode(t, read(t, stored[0])), decode(t, play(t, name, "--edition", "1"))))
	})
}

func TestEveryScriptStillRuns(t *testing.T) {
	each(t, "*/scripts/*.script", func(t *testing.T, name string) {
		assert.Contains(t, run(t, string(play(t, name)), "verify", "-"), ": OK (")
	})
}

// If this fails after a change to the machine, commit and run "make freeze".
func TestTheOpenEditionIsTodaysMachine(t *testing.T) {
	open, err := edition.Find(machine.Edition())
	require.NoError(t, err)
	each(t, "*/scripts/*.script", func(t *testing.T, name string) {
		data := play(t, name)
		rec, shot, err := capture.ReadRecording(data, true)
		require.NoError(t, err)
		require.NoError(t, rec.Supply(nil))
		dump := run(t, "dump", "replay", writeTemporary(t, data), "--headless", "--script", "-")
		var frozenDump strings.Builder
		require.NoError(t, host.Run{
			Replay: rec, Pipe: strings.NewReader("dump"), Stdout: &frozenDump,
			Finish: func(m machine.Machine) error { return shot.Compare(m.Picture()) },
			Boot: func(setup machine.Setup, disk saved.Disk) (machine.Machine, error) {
				return open.Boot(t.Context(), setup, disk, func() {})
			},
		}.Start(t.Context()), "run make freeze")
		assert.Equal(t, dump, frozenDump.String(), "run make freeze")
	})
}

func writeTemporary(t *testing.T, data []byte) string {
	name := filepath.Join(t.TempDir(), "shot.png")
	require.NoError(t, os.WriteFile(name, data, 0o644))
	return name
}

func TestTheSavedFilesOf100OpenWhole(t *testing.T) {
	home := t.TempDir()
	require.NoError(t, os.CopyFS(home, os.DirFS("testdata/1.0.0/home")))
	dump := func(script string, args ...string) string {
		return run(t, script+"\ndump", append(args, "--home", home, "--headless", "--strict", "--script", "-")...)
	}
	assert.Contains(t, dump("wait 1"), `"palette":["05A","FFF"`, "the 1.3 look")
	champions := dump("key c\nwait idle\nexpect Zoë\nexpect 22", "pbswitch")
	assert.Contains(t, champions, `"level":2`)
	assert.Contains(t, champions, `"palette":["248","000","FFF","AAB","E32","FC2","678","6FC"`)
	assert.Contains(t, dump("wait 1", "poptris"), "190")
}

func TestTheSavedFilesOf110OpenWhole(t *testing.T) {
	home := t.TempDir()
	require.NoError(t, os.CopyFS(home, os.DirFS("testdata/1.1.0/home")))
	dump := func(script string, args ...string) string {
		return run(t, script+"\ndump", append(args, "--home", home, "--headless", "--strict", "--script", "-")...)
	}
	dump("menu Workbench Prefs\nwait idle\nexpect Dots\nexpect Clear")
	assert.Regexp(t, `"label":"Backdrop"[^}]*"checked":false`, dump("wait 1"))
	round := dump("key c\nwait idle\nexpect Zoë\nkey c\nwait idle\nkey r\nwait idle", "pbswitch")
	assert.Contains(t, round, `"transcript":"d3c3"`)
	assert.Regexp(t, `"label":"Mark Moves"[^}]*"checked":true`, round)
	assert.Contains(t, dump("key u\nwait 1\nkey b\nwait 1\nexpect Zoë", "poptris"), `"score":70`)
	waltz := dump("menu Project Open\ndoubleclick Untitled.waltz\nwait 5", "dice")
	assert.Contains(t, waltz, `"dice":[6,11,6,5,6,6,9,2,11,5,9,8,3,4,7,6]`)
	assert.Regexp(t, `"label":"Presto"[^}]*"checked":true`, waltz)
	assert.Regexp(t, `(?s)Note +19 .*17-May-93.*Remember the waltz`, run(t, "", "shell", "--home", home, "-c", "List Home: DATES", "-c", "Type Home:Note"))
}

func TestTheExamplePortsStillWork(t *testing.T) {
	if testing.Short() {
		return // it is another process, which the race detector would not watch
	}
	each(t, "*/lights", func(t *testing.T, name string) {
		out, err := exec.CommandContext(t.Context(), "go", "test", "./"+name).CombinedOutput()
		require.NoError(t, err, "%s", out)
	})
}
