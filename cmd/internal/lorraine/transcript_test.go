package lorraine

import (
	"fmt"
	"image/png"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/intuition/gfx/gfxtest"
	"github.com/lorraine/lorraine/intuition/input"
)

func transcribe(t *testing.T, start, play string) string {
	t.Helper()
	outputOfLine(t, start+" --headless --script - --screenshot a.png", play)
	return scriptOfShot(t)
}

// scriptOfShot returns the script of a.png, once it has led to the same picture.
func scriptOfShot(t *testing.T) string {
	t.Helper()
	script := outputOfLine(t, "inspect --script a.png", "")
	first, _, _ := strings.Cut(script, "\n")
	writeFile(t, "a.script", script)
	again := outputOfLine(t, strings.TrimPrefix(first, "# lorraine")+" --headless --strict --script a.script --screenshot -", "")
	want, errWant := png.Decode(strings.NewReader(readFile(t, "a.png")))
	got, errGot := png.Decode(strings.NewReader(again))
	require.NoError(t, errWant)
	require.NoError(t, errGot)
	require.True(t, gfxtest.Equal(want, got), script)
	return script
}

// gestures leaves out of a script what depends on time.
func gestures(script string) string {
	return regexp.MustCompile(`(?m)^(#|wait|expect|$).*\n`).ReplaceAllString(script, "")
}

func TestPlayByHandBecomesTheCommandsThatAPersonWouldWrite(t *testing.T) {
	inEmptyFolder(t)
	for start, lines := range map[string]string{
		"pbswitch --seed 3": "menu Opponent Human\nmenu Preferences \"First Move\" \"Always Color4\"\n" +
			"menu Preferences \"Play Colour\" \"Always Color4\"\nkey n\nclick d3\nclick c5\n",
		"--seed 4 --look 1.3 --ntsc":                "doubleclick say\ntype \"Zoë, it's \\\"Ann\\\"!\"\nkey shift+left\nkey del\nkey return\n",
		"poptris 2 5 --display=cga --seed 5":        "key left\nkey up\nkey space\nkey esc\n",
		"shell --seed 1 --date 1993-05-17T20:15:00": "reset\n",
	} {
		script := transcribe(t, start, "pace human\n"+strings.ReplaceAll(lines, "\n", "\nwait 1s\nwait idle\n"))
		assert.Equal(t, lines, gestures(script))
		assert.True(t, strings.HasPrefix(script, "# lorraine "+start+"\n"), script)
		assert.Contains(t, script, "\nexpect ")
	}
}

func TestMenusThatAShortClickLeftOpenAreNamedToo(t *testing.T) {
	inEmptyFolder(t)
	script := transcribe(t, "pbswitch", "glide 20 5\nmousedown right\nmouseup right\nglide 20 15\nwait 20\nmousedown\nwait 4\nmouseup\nwait 1s")
	assert.Regexp(t, `^menu Action .*\n$`, gestures(script))
}

func TestAClickWhoseSpotMattersKeepsItAndTheOthersTheirNames(t *testing.T) {
	inEmptyFolder(t)
	script := transcribe(t, "say", "pace human\ntype abcdefghijklmnopqrstuvwxyz\nclick 270 83\ntype X\nclick speak\nwait idle")
	assert.Equal(t, "type abcdefghijklmnopqrstuvwxyz\nclick 270 83\ntype X\nclick speak\n", gestures(script))
}

func TestAScriptStartsFromTheRecordingOnlyIfTheSavedFilesMatter(t *testing.T) {
	inEmptyFolder(t)
	outputOfShell(t, `mkdir home disk; echo hello >disk/Note; printf 'Lorraine PBSwitchChamp 1\nchampion 1 22 1 Ann\n' >home/PBSwitchChamp.tbl`)
	assert.Contains(t, transcribe(t, "pbswitch --home home", "key n\nwait 9"), "# lorraine pbswitch --seed 1\n")
	assert.Contains(t, transcribe(t, "pbswitch --home home", "key c\nwait 9"), "# lorraine replay a.png --to 0\n")
	script := transcribe(t, "--disk disk", "wait 9\neject df0\nwait 9\ninsert disk\nwait 9")
	assert.Contains(t, script, "# lorraine --seed 1 --disk disk\n")
	assert.Equal(t, "eject DF0:\ninsert disk\n", gestures(script))
}

// randomPlay mixes a person's gestures with events that no command would make.
func randomPlay(random *rand.Rand, gestures int) string {
	play := "pace human\n"
	for range gestures {
		x, y, key := 20+random.IntN(280), 10+random.IntN(180), input.Key(0x11+random.IntN(0x57)) // any but Q
		play += []string{
			fmt.Sprintln("click", x, y), fmt.Sprintln("doubleclick", x, y), fmt.Sprintln("drag", x, y, 20+random.IntN(280), 10+random.IntN(180)),
			fmt.Sprintf("glide %d 4\nmousedown right\nglide %[1]d %d\nmouseup right\n", x, y/3),
			fmt.Sprintf("type \"%c%c %c\"\n", 'a'+x%16, 'A'+y%16, '0'+x%10),
			fmt.Sprintln("key", []string{"left", "right up", "space", "return", "n", "shift+down"}[x%6]),
			fmt.Sprintf("input \"keydown %02X %02X\" \"move %d %d\"\nwait %d\ninput \"keyup %02[1]X\"\n", uint8(key), key.Char(x%2 == 0), 2*x+1, 2*y+1, y/4),
			fmt.Sprintf("input \"move %d %d\" \"mousedown left\" \"mouseup left\" \"wheel 0 1\"\n", 2*x+1, 2*y+1),
			"input \"focus off\"\ninput \"focus on\"\n", fmt.Sprintln("wait", y),
		}[random.IntN(10)]
	}
	return play
}

func TestRandomPlayGivesAScriptThatLeadsToItsPicture(t *testing.T) {
	inEmptyFolder(t)
	for seed, start := range []string{"pbswitch", "dice", "poptris", "say", "shell", "", "--ntsc --look 1.3 --pointer"} {
		play := randomPlay(rand.New(rand.NewPCG(uint64(seed), 0)), 30)
		// A line fails if its screen has been dragged away.
		_, shot, _ := tryLine(t, start+" --headless --script - --keep-going --screenshot -", play)
		writeFile(t, "a.png", shot)
		assert.Less(t, strings.Count(gestures(scriptOfShot(t)), "\n"), 120, "%q has hundreds of moves, which it can do without", start)
	}
}
