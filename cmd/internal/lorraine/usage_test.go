package lorraine

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/cmd/internal/command"
)

func TestEachSlipGetsOneLineAndItsStatus(t *testing.T) {
	inEmptyFolder(t)
	writeFile(t, "bad.script", "wait 1\nscreenshot early.png\nclik d3\n")
	writeFile(t, "fails.script", "key n\n\nexpect \"You 99\"\n")
	writeFile(t, "nowhere.script", "dump\nscreenshot missing/a.png\n")
	writeFile(t, "bell.script", "\aquit\n")
	require.NoError(t, os.Symlink("bad.script", "link"))
	const headless = " --headless --frames 1"
	for _, c := range []struct {
		line   string
		status int
		want   string
	}{
		{"pbswich", 2, `unknown command "pbswich" (did you mean pbswitch?)`},
		{"--fulscreen", 2, "unknown flag: --fulscreen; see 'lorraine --help'"},
		{"pbswitch extra", 2, "pbswitch takes no arguments"},
		{"--headless", 2, "--headless needs --script FILE or --frames N"},
		{"--look 3.1", 2, "the look is 1.3 or 2.0"},
		{"--scale big", 2, "the scale is fit, integer or a number from 1 to 16"},
		{"--seed -1", 2, "a seed is a whole number"},
		{"--volume 101", 2, "from 0 to 100"},
		{"--frames x", 2, "a whole number"},
		{"--window --fullscreen", 2, "exclude each other"},
		{"--screenshot a.jpg" + headless, 2, "must end in .png or .iff"},
		{"--wav a --video ./a" + headless, 2, "--wav and --video both name"},
		{"--wav a --record missing/../a" + headless, 2, "--wav and --record both name"},
		{"say -x bad.script --wav ./bad.script", 2, "--wav would overwrite bad.script"},
		{"say --wav= hello", 2, "--wav needs the name of a file"},
		{"play bad.script --wav bad.script", 2, "--wav would overwrite bad.script"},
		{"waltz --instrument bad.script --midi link", 2, "--midi would overwrite bad.script"},
		{"replay bad.script --headless --record link", 2, "--record would overwrite bad.script"},
		{"--headless --script bad.script --wav link", 2, "--wav would overwrite bad.script"},
		{"poptris 99" + headless, 2, "0 to"},
		{"poptris 0 -1" + headless, 2, "at column -1: on vga50 the row is from 0 to"},
		{"poptris top" + headless, 2, `the row must be a whole number, not "top"`},
		{"poptris --display hercules", 2, "vga50"},
		{"say -s10 hello", 2, "40"},
		{"say -s fast hello", 2, "a whole number from 40 to 400"},
		{"say -p0400 hello", 2, "a whole number from 65 to 320"},
		{"translate --file=", 2, "-x needs the name of a file"},
		{"say -x a.txt hello", 2, "either a text or -x FILE"},
		{"play", 2, "one to four 8SVX files"},
		{"play a b --period 200,300,400", 2, "3 periods for 2 files"},
		{"othello", 2, "gtp or solve"},
		{"othello gtp --level 4", 2, "from 1 to 3"},
		{"--headless --script bad.script", 2, `bad.script: line 3: unknown command "clik"; the nearest are click`},
		{"--headless --script bell.script", 2, `unknown command "\aquit"`},
		{"pbswitch --headless --script fails.script --screenshot late.png", 1, `line 3: "You 99" does not show; the nearest that does is "You", "You 02"`},
		{"--headless --script missing.script", 1, "cannot read missing.script: no such file"},
		{"--headless --script nowhere.script", 1, "line 2: cannot write missing/a.png"},
		{"--wav missing/a.wav" + headless, 1, "cannot write missing/a.wav: no such file"},
		{"--home bad.script" + headless, 1, "bad.script is not a folder"},
		{"--video a.unheard-of" + headless, 1, "ffmpeg cannot write a.unheard-of: Unable to"},
		{"say --phonemes --wav a.wav /HEH4LOW QQX?Z9", 1, "position"},
		{"play bad.script", 1, "bad.script: not an IFF 8SVX file"},
		{"othello solve bad.script", 1, "bad.script: line 1"},
		{"replay bad.script --headless", 1, "bad.script: it is neither a recording nor a PNG screenshot"},
	} {
		status, stdout, stderr := tryLine(t, c.line, "")
		assert.Equal(t, c.status, status, c.line)
		assert.Empty(t, stdout, c.line)
		assert.Contains(t, stderr, c.want, c.line)
		assert.Regexp(t, `^lorraine: [[:print:]…]+\n$`, stderr, c.line)
	}
	entries, err := os.ReadDir(".")
	require.NoError(t, err)
	assert.Len(t, entries, 5, "none of them has left a file")
}

func TestAFilmSaysWhenFFmpegIsMissing(t *testing.T) {
	inEmptyFolder(t)
	t.Setenv("PATH", "")
	status, _, stderr := tryLine(t, "--headless --frames 1 --video a.mp4", "")
	assert.Equal(t, command.Failed, status)
	assert.Contains(t, stderr, "a.mp4 needs ffmpeg, which is missing")
}

func TestHelpAndVersionNeedNothing(t *testing.T) {
	for _, sub := range Command().Commands() {
		assert.Contains(t, outputOfLine(t, sub.Name()+" --help", ""), "Usage:")
	}
	assert.True(t, strings.HasPrefix(outputOfLine(t, "--version", ""), "lorraine "+command.Release))
}

func TestADumpStaysOutOfAStream(t *testing.T) {
	inEmptyFolder(t)
	status, stdout, stderr := tryLine(t, "--headless --script - --wav -", "wait 1\ndump")
	assert.Equal(t, command.Failed, status)
	assert.NotContains(t, stdout, `"frame"`)
	assert.Contains(t, stderr, "line 2: a dump would spoil the sound")
}
