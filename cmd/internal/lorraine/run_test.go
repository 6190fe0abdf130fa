package lorraine

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/adrg/xdg"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/cmd/internal/command"
)

// plays has a script with sound for each program.
var plays = map[string]string{
	"pbswitch": "key t f5 f3 n\nwait idle\nkey f2\nwait idle\n",
	"dice":     "click NEW\nkey p\nwait 2s\n",
	"poptris":  "key left left space up right space z\nwait 1s\n",
	"":         "doubleclick Say\ntype Hi\nkey return\nclick 20 190\nmenu Tools \"Dice Game\"\nkey p\nwait 1s\n",
}

func dumpOf(t *testing.T, flags, script string) (d apps.Dump) {
	t.Helper()
	require.NoError(t, json.Unmarshal([]byte(outputOfLine(t, flags+" --headless --script -", script+"\ndump")), &d))
	return d
}

func TestOneSeedGivesOneRun(t *testing.T) {
	inEmptyFolder(t)
	for program, script := range plays {
		run := func(flags string) string {
			outputOfLine(t, program+" --headless --script - --screenshot a.png --wav a.wav "+flags, script)
			return sum(readFile(t, "a.png") + readFile(t, "a.wav"))
		}
		first := run("")
		assert.Equal(t, first, run("--seed 1 --mute"), program)
		assert.NotEqual(t, first, run("--seed 2"), program)
		assert.Contains(t, outputOfLine(t, "verify a.png", ""), "a.png: OK")
	}
}

func TestARunEndsAtWhicheverComesFirst(t *testing.T) {
	inEmptyFolder(t)
	for _, c := range []struct {
		flags, script string
		field         int
	}{
		{"--frames 7", "", 7},
		{"--frames 0", "", 0},
		{"--frames 7 --script -", "wait 3", 3},
		{"--frames 7 --script -", "wait 30", 7},
		{"--script -", "wait 2\nquit\nwait 30", 2},
		{"--script -", "key q\nwait 30", 1},
	} {
		outputOfLine(t, "dice --headless --screenshot a.png "+c.flags, c.script)
		assert.Contains(t, readFile(t, "a.png"), fmt.Sprintf("Field\x00%d", c.field), c.flags)
		assert.Contains(t, outputOfLine(t, "verify a.png", ""), fmt.Sprintf("field %d)", c.field))
	}
}

func TestAProgramThatHasQuitIsInItsScreenshot(t *testing.T) {
	inEmptyFolder(t)
	for _, program := range []string{"dice", "pbswitch"} {
		outputOfLine(t, program+" --headless --script - --screenshot after.png", "screenshot before.png\nkey q")
		outputOfShell(t, "pngtopnm before.png >before; pngtopnm after.png | cmp - before")
	}
}

func TestAPipeIsAnsweredLineByLine(t *testing.T) {
	inEmptyFolder(t)
	commands, toCommands := io.Pipe()
	fromDumps, dumps := io.Pipe()
	root, status := Command(), make(chan int)
	root.SetArgs(strings.Fields("poptris --headless --script -"))
	root.SetIn(commands)
	root.SetOut(dumps)
	go func() { status <- command.Execute(t.Context(), root) }()
	answers := bufio.NewReader(fromDumps)
	for i := range 3 {
		_, err := io.WriteString(toCommands, "wait 10\ndump\n")
		require.NoError(t, err)
		answer, err := answers.ReadString('\n')
		require.NoError(t, err)
		assert.True(t, strings.HasPrefix(answer, fmt.Sprintf(`{"frame":%d,"pointer":`, 10*(i+1))))
	}
	require.NoError(t, toCommands.Close())
	assert.Zero(t, <-status)
}

func TestSavedFilesLiveWhereTheyAreTold(t *testing.T) {
	inEmptyFolder(t)
	t.Cleanup(xdg.Reload)
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	xdg.Reload()
	const save = "doubleclick Prefs\nkey l s"
	background := func(flags string) string { return dumpOf(t, flags, "").Screens[0].Palette[0] }

	dumpOf(t, "", save)
	assert.NoDirExists(t, xdg.DataHome+"/lorraine", "headless, the user's files are left alone")
	dumpOf(t, "--home café", save)
	assert.Equal(t, "AAA", background(""))
	assert.Equal(t, "05A", background("--home café"))
	t.Setenv("LORRAINE_HOME", "café")
	assert.Equal(t, "05A", background(""))
	assert.Equal(t, "AAA", background("--look 2.0"), "a flag overrides a preference")

	writeFile(t, "café/Lorraine.prefs", "nonsense")
	status, _, stderr := tryLine(t, "--headless --frames 1", "")
	assert.Zero(t, status)
	assert.Contains(t, stderr, "Lorraine.prefs is damaged")
}

func TestAllProgramsRunAtOnce(t *testing.T) {
	inEmptyFolder(t)
	const script = "doubleclick P.B.Switch\nkey n\nkey lamiga+n\ndoubleclick dice\nkey p\n" +
		"click 20 250\nmenu Tools Say\nkey f9\nexpect Score\nkey esc\nexpect Speak"
	d := dumpOf(t, "", script)
	assert.Len(t, d.State, 5)
	assert.Contains(t, string(d.State["dice"]), `"playing":true`)
	assert.Equal(t, "P.B.Switch", dumpOf(t, "", script+"\nclick 20 250\nmenu Tools P.B.Switch").Screens[0].Title)
}

func TestOutsideReadersAgreeOnScreenshots(t *testing.T) {
	inEmptyFolder(t)
	for flags, want := range map[string][]string{
		"pbswitch":      {"640 x 256 image", "44x22 pixels/unit", "pbswitch"},
		"--ntsc":        {"640 x 200 image", "52x22 pixels/unit", "2-bit palette"},
		"poptris":       {"640 x 400 image", "22x22 pixels/unit", "16 palette entries"},
		"dice --seed 9": {"keyword: Seed\n    9\n", "keyword: Field\n    3\n", "Lorraine " + command.Release},
	} {
		outputOfLine(t, flags+" --headless --script - --screenshot aspect.png --screenshot-style aspect",
			"wait 3\nscreenshot raw.png\nscreenshot a.iff")
		outputOfShell(t, "pngcheck raw.png aspect.png; ilbmtoppm -quiet a.iff >iff; pngtopnm raw.png | ppmtoppm | pamdepth 255 | cmp - iff")
		report := outputOfShell(t, "pngcheck -vt raw.png")
		for _, fact := range want {
			assert.Contains(t, report, fact, flags)
		}
	}
}

func TestScreensOfSeveralModesAreTakenAtTheFinest(t *testing.T) {
	inEmptyFolder(t)
	outputOfLine(t, "--headless --script - --screenshot a.png --pointer", "key f9\nkeydown lamiga\ndrag 300 10 300 200")
	assert.Contains(t, outputOfShell(t, "pngcheck a.png"), "640x512, 8-bit palette")
}

func TestAFilmHasItsSoundInStep(t *testing.T) {
	inEmptyFolder(t)
	name := "-my:film%d.mkv"
	outputOfLine(t, "dice --headless --script - --wav a.wav --video ./"+name, "wait 20\nkey p\nwait 28")
	require.NoError(t, os.Rename(name, "a.mkv"))
	video := outputOfShell(t, "ffprobe -v error -select_streams v -count_frames -show_entries stream=width,height,nb_read_frames -of csv a.mkv")
	assert.Equal(t, "stream,1280,1024,50\n", video)
	corner := outputOfShell(t, "ffmpeg -v error -i a.mkv -frames:v 1 -vf crop=2:2:1000:4 -pix_fmt gray -f rawvideo - | od -An -N1 -tu1")
	assert.Equal(t, "0", strings.TrimSpace(corner), "the black bar is at the top")

	outputOfShell(t, "ffmpeg -v error -i a.mkv film.wav")
	afterSilence := func(name string) float64 {
		seconds, err := strconv.ParseFloat(strings.TrimSpace(outputOfShell(t, "sox "+name+" t.wav silence 1 1s 1%; soxi -D t.wav")), 64)
		require.NoError(t, err)
		return seconds
	}
	assert.InDelta(t, 0.58, afterSilence("a.wav"), 0.03)
	assert.InDelta(t, afterSilence("a.wav"), afterSilence("film.wav"), 0.025)
}
