package lorraine

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/png"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/cmd/host/capture"
	"github.com/lorraine/lorraine/cmd/internal/command"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/look"
)

func TestAReplayGivesTheSameFiles(t *testing.T) {
	inEmptyFolder(t)
	for program, script := range plays {
		outputOfLine(t, program+" --headless --script - --ntsc --look 1.3 --seed 5 --record a.rec --screenshot a.png --wav a.wav", script)
		for _, source := range []string{"a.rec", "a.png"} {
			outputOfLine(t, "replay --headless --screenshot b.png --wav b.wav "+source, "")
			outputOfShell(t, "cmp a.png b.png; cmp a.wav b.wav")
		}
	}
}

func TestAReplayNamesTheFirstFieldThatDiffers(t *testing.T) {
	inEmptyFolder(t)
	outputOfLine(t, "dice --headless --script - --record a.rec", "wait 120\nkey p\nwait 100")
	text := readFile(t, "a.rec")
	for changed, want := range map[string]string{
		strings.ReplaceAll(text, "121 keydown", "# "):                                                          "field 147 is the first whose picture differs from the recording (field 98 was the last to match)",
		strings.ReplaceAll(text, "volume 100", "volume 99"):                                                    "field 147 is the first whose sound differs",
		strings.ReplaceAll(text, "keydown 19 70", "keydown 10 71"):                                             "the program quit in field 121",
		regexp.MustCompile("(?s)release .*seed 1").ReplaceAllString(text, "release 0.9\nprogram dice\nseed 2"): "made by release 0.9, and this is release " + command.Release,
	} {
		status, _, stderr := tryLine(t, "replay - --headless", changed)
		assert.Equal(t, command.Failed, status)
		assert.Contains(t, stderr, want)
	}
	outputOfLine(t, "replay a.rec --headless --model a1200", "")
}

func TestAReplayLeavesTheUsersFilesAlone(t *testing.T) {
	inEmptyFolder(t)
	t.Setenv("LORRAINE_HOME", "home")
	outputOfLine(t, "pbswitch --headless --script -", "key l 3 s")
	outputOfLine(t, "pbswitch --headless --script - --screenshot a.png", "key 2 s")
	require.NoError(t, os.RemoveAll("home"))
	assert.Contains(t, outputOfLine(t, "replay a.png --headless --script -", "key s\ndump"), `"level":2`)
	assert.NoDirExists(t, "home")
}

func TestVerifyComparesPixels(t *testing.T) {
	inEmptyFolder(t)
	outputOfLine(t, "poptris 2 3 --display cga --headless --pointer --script -",
		"move 9 9\nscreenshot raw.png\nscreenshot aspect.png aspect\nscreenshot crt.png crt")
	assert.Equal(t, 3, strings.Count(outputOfLine(t, "verify raw.png aspect.png crt.png", ""), ": OK"))
	outputOfShell(t, "pngcheck crt.png")

	// The same chunks, around a picture with one pixel changed.
	honest := readFile(t, "raw.png")
	decoded, err := png.Decode(strings.NewReader(honest))
	require.NoError(t, err)
	require.IsType(t, new(image.Paletted), decoded)
	var retouched bytes.Buffer
	if p, ok := decoded.(*image.Paletted); ok {
		p.Pix[640*100+50] ^= 1
	}
	require.NoError(t, png.Encode(&retouched, decoded))
	from := func(file, chunk string) int { return strings.Index(file, chunk) - 4 }
	forged := retouched.String()
	writeFile(t, "forged.png", honest[:from(honest, "PLTE")]+forged[from(forged, "PLTE"):from(forged, "IEND")]+honest[from(honest, "loRE"):])

	var old bytes.Buffer
	require.NoError(t, capture.WritePNG(&old, intuition.New(intuition.PAL, look.V20()).Picture(), capture.View{}, capture.Caption{},
		strings.NewReader("Lorraine Recording 2\nedition 2\nrelease 0.9\nprogram dice\n")))
	writeFile(t, "old.png", old.String())
	outputOfLine(t, "--headless --frames 1 --bare --screenshot bare.png", "")

	status, stdout, stderr := tryLine(t, "verify forged.png raw.png old.png bare.png", "")
	assert.Equal(t, command.Failed, status)
	assert.Equal(t, "raw.png: OK (poptris, seed 1, field 1)\n", stdout)
	lines := strings.Split(stderr, "\n")
	require.Len(t, lines, 4)
	assert.Contains(t, lines[0], "forged.png: it differs from what its recording leads to in 1 of its pixels, first at 50 100")
	assert.Contains(t, lines[1], "made by release 0.9, and this is release "+command.Release)
	assert.Contains(t, lines[2], "bare.png: it holds no recording")
}

func TestARecordingsOptionsAreChecked(t *testing.T) {
	inEmptyFolder(t)
	for head, want := range map[string]string{
		"program rm": `no program called "rm"`,
		"program dice\noption instrument /a.8svx": "not an IFF 8SVX file",
		"program poptris\noption row -5":          "0 to",
		"program say\noption sex 7":               "sex",
	} {
		status, _, stderr := tryLine(t, "replay - --headless", "Lorraine Recording 2\nedition 2\n"+head+"\n")
		assert.Equal(t, command.Failed, status)
		assert.Contains(t, stderr, want)
	}
}

func TestVerifyPassesNoPictureUnseen(t *testing.T) {
	inEmptyFolder(t)
	var blank bytes.Buffer
	require.NoError(t, capture.WritePNG(&blank, intuition.New(intuition.PAL, look.V20()).Picture(), capture.View{}, capture.Caption{},
		strings.NewReader("Lorraine Recording 2\nedition 2\nprogram dice\n1 keydown 10 71\n9 keyup 10\n")))
	status, stdout, stderr := tryLine(t, "verify -", blank.String())
	assert.Equal(t, command.Failed, status)
	assert.Empty(t, stdout)
	assert.Contains(t, stderr, "the program quit in field 1, and the recording goes on to field 9")
}

func TestWhatIsRecordedFromAReplayKeepsItsSoundFlags(t *testing.T) {
	inEmptyFolder(t)
	outputOfLine(t, "dice --headless --script - --record a.rec", "key p\nwait 50")
	outputOfLine(t, "replay a.rec --headless --volume 50 --model a1200 --record b.rec --screenshot b.png --wav b.wav", "")
	for _, source := range []string{"b.rec", "b.png"} {
		outputOfLine(t, "replay --headless --wav c.wav "+source, "")
		outputOfShell(t, "cmp b.wav c.wav")
	}
}

func TestVerifyTakesFoldersAndChecksLabels(t *testing.T) {
	inEmptyFolder(t)
	require.NoError(t, os.MkdirAll("shots/more", 0o755))
	outputOfLine(t, "dice --seed 7 --headless --script -", "screenshot shots/a.png\nwait 60\nscreenshot shots/more/b.PNG")
	chunk := func(text string) string {
		return string(binary.BigEndian.AppendUint32([]byte("tEXt"+text), crc32.ChecksumIEEE([]byte("tEXt"+text))))
	}
	writeFile(t, "shots/false.png", strings.Replace(readFile(t, "shots/a.png"), chunk("Seed\x007"), chunk("Seed\x008"), 1))
	writeFile(t, "shots/notes.txt", "")

	status, stdout, stderr := tryLine(t, "verify --json shots", "")
	assert.Equal(t, command.Failed, status)
	const complaint = `shots/false.png: its label Seed is "8", and its recording says "7"`
	assert.Equal(t, "lorraine: "+complaint+"\n", stderr)
	assert.Equal(t, `{"file":"shots/a.png","ok":true,"program":"dice","edition":2,"seed":7,"field":0}
{"file":"shots/false.png","ok":false,"error":`+strconv.Quote(complaint)+`,"program":"dice","edition":2,"seed":7,"field":0}
{"file":"shots/more/b.PNG","ok":true,"program":"dice","edition":2,"seed":7,"field":60}
`, stdout)
}
