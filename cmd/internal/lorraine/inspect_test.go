package lorraine

import (
	"encoding/json"
	"image/gif"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/cmd/host/capture"
	"github.com/lorraine/lorraine/cmd/internal/command"
	"github.com/lorraine/lorraine/cmd/internal/facts"
)

func inspect(t *testing.T, name string) (f facts.Facts) {
	t.Helper()
	require.NoError(t, json.Unmarshal([]byte(outputOfLine(t, "inspect --json "+name, "")), &f))
	return f
}

func TestEachOutputOfARunSaysWhatMadeIt(t *testing.T) {
	inEmptyFolder(t)
	const probe = "ffprobe -v error -show_entries format_tags -of flat "
	label := "Lorraine " + command.Release + ": pbswitch, seed 77, "
	for _, c := range []struct {
		flags, name, reader string
		texts               []string
	}{
		{"--screenshot", "a.png", "pngcheck -t ", []string{"Title:\n    P.B.Switch", "Author:\n    Les E. Lamb", "Description:", "Games Played"}},
		{"--bare --screenshot", "b.png", "pngcheck -t ", []string{"Seed:\n    77"}},
		{"--screenshot", "a.iff", "ilbmtoppm -verbose 2>&1 >/dev/null ", []string{label, "Les E. Lamb"}},
		{"--wav", "a.wav", probe, []string{label, `artist="Les E. Lamb"`, `title="P.B.Switch"`}},
		{"--video", "a.gif", "giftopnm -comments 2>&1 >/dev/null ", []string{label}},
		{"--video", "a.mp4", probe, []string{label, `artist="Les E. Lamb"`}},
		{"--video", "a.mkv", probe, []string{label, `title="P.B.Switch"`}},
		{"--video", "a.webm", probe, []string{label}},
		{"--record", "a.rec", "cat ", []string{"seed 77"}},
	} {
		outputOfLine(t, "pbswitch --headless --seed 77 --frames 3 "+c.flags+" "+c.name, "")
		read := outputOfShell(t, c.reader+c.name)
		for _, text := range c.texts {
			assert.Contains(t, read, text, c.name)
		}
		f := inspect(t, c.name)
		assert.Equal(t, []string{"pbswitch", "Les E. Lamb", "1993", command.Release, command.Build()},
			[]string{f.Program, f.Author, f.Year, f.Release, f.Build}, c.name)
		assert.Equal(t, new(uint64(77)), f.Seed, c.name)
		assert.Equal(t, c.name == "a.png" || c.name == "a.rec", f.Personal != nil, c.name)
		if f.Fields == nil {
			assert.InDelta(t, 0.06, f.Seconds, 0.04, c.name)
		}
		assert.Equal(t, f.Program, inspectPiped(t, readFile(t, c.name)), c.name)
	}
	assert.Equal(t, readFile(t, "a.rec"), outputOfLine(t, "inspect --recording a.png", ""))
}

func TestAScreenshotsDescriptionIsItsWords(t *testing.T) {
	inEmptyFolder(t)
	for start, want := range map[string]string{"poptris": "Score 0", "say Zoë": "Zoë"} {
		texts, err := capture.ReadTexts([]byte(outputOfLine(t, start+" --headless --frames 2 --screenshot -", "")))
		require.NoError(t, err)
		assert.Contains(t, texts["Description"], want)
		assert.NotContains(t, texts["Description"], "─")
	}
}

func inspectPiped(t *testing.T, file string) (program string) {
	var f facts.Facts
	require.NoError(t, json.Unmarshal([]byte(outputOfLine(t, "inspect --json -", file)), &f))
	return f.Program
}

func TestCommandsWithNoScreenLabelTheirFilesToo(t *testing.T) {
	inEmptyFolder(t)
	outputOfLine(t, "waltz --seed 7 --tempo 240 --midi w.mid --score w.png --wav w.wav", "")
	assert.Contains(t, outputOfShell(t, "midicsv w.mid"), `Text_t, "Lorraine `+command.Release+": waltz, seed 7, dice ")
	for _, name := range []string{"w.mid", "w.png", "w.wav"} {
		f := inspect(t, name)
		assert.Equal(t, []string{"waltz", "Marzio De Biasi", "240"}, []string{f.Program, f.Author, f.Options["tempo"]}, name)
		assert.Equal(t, outputOfLine(t, "waltz --seed 7 --json", ""), outputOfLine(t, "waltz --json --dice "+f.Options["dice"], ""))
	}
	outputOfLine(t, "say -p 200 --8svx s.8svx Hi", "")
	assert.Equal(t, "200", inspect(t, "s.8svx").Options["pitch"])
	assert.Equal(t, "say", inspectPiped(t, outputOfLine(t, "say --wav - Hi", "")))
	outputOfLine(t, "play s.8svx --float --seconds 0.5 --wav p.wav", "")
	assert.Equal(t, "24000\n", outputOfShell(t, "sox --i -s p.wav"))
	assert.Equal(t, []any{"play", 0.5}, []any{inspect(t, "p.wav").Program, inspect(t, "p.wav").Seconds})
}

func TestInspectListsWhatARecordingGivesAway(t *testing.T) {
	inEmptyFolder(t)
	outputOfShell(t, `mkdir -p home/Home disk; echo dear >home/Home/Diary; echo a >disk/a
		printf 'Lorraine PopTrisScores 2\nscore 190 0 0 "Ann Lee"\n' >home/PopTris.scores`)
	outputOfLine(t, "say --home home --disk disk --ntsc --volume 50 --headless --script - --record a.rec Hello",
		"type secrex\nkey backspace\ntype t\nkey return\ntype Zoë")
	f := inspect(t, "a.rec")
	assert.Equal(t, &facts.Personal{
		Typed: []string{"Hello", "secrex⌫t", "Zoë"}, Names: []string{"Ann Lee"}, Home: []string{"Home:Diary"}, Files: []string{"PopTris.scores"},
	}, f.Personal)
	assert.Equal(t, map[string]string{"look": "2.0", "video": "ntsc", "volume": "50"}, f.Settings)
	assert.Regexp(t, `Disk +disk, named only, SHA-256 [0-9a-f]{64}\n`, outputOfLine(t, "inspect a.rec", ""))
	assert.NotContains(t, outputOfLine(t, "inspect -", "Lorraine Recording 2\nprogram say\ndisk a%1B[2J b\n"), "\x1B")
}

func TestInspectRefusesWhatItCannotRead(t *testing.T) {
	inEmptyFolder(t)
	outputOfLine(t, "--headless --frames 2 --bare --screenshot a.png --wav a.wav --video a.gif --script -", "screenshot a.iff\nwait 2")
	outputOfLine(t, "waltz --seed 1 --midi a.mid", "")
	outputOfShell(t, "sox -n other.wav trim 0 0.01; ppmmake red 4 4 | pnmtopng >other.png; head -c 300 a.wav >cut.wav; printf '0000ftyp' >bad.mp4; : >empty")
	for line, want := range map[string]string{
		"other.wav": "other.wav: it has no label", "other.png": "it has no label", "cut.wav": "the WAV is cut short",
		"bad.mp4": "ffprobe cannot read the film: Invalid data", "empty": "of a kind that Lorraine writes", "missing": "missing",
		"--recording a.png": "it holds no recording", "--script a.png": "it holds no recording", "--recording a.wav": "it is no recording or screenshot",
	} {
		status, stdout, stderr := tryLine(t, "inspect "+line, "")
		assert.Equal(t, command.Failed, status, line)
		assert.Empty(t, stdout, line)
		assert.Contains(t, stderr, want, line)
	}
	random := rand.New(rand.NewPCG(1, 0))
	for _, name := range []string{"a.png", "a.wav", "a.gif", "a.iff", "a.mid"} {
		for range 40 {
			data := []byte(readFile(t, name))
			data[random.IntN(200)] = byte(random.IntN(256))
			status, stdout, stderr := tryLine(t, "inspect -", string(data[:len(data)>>random.IntN(8)]))
			assert.Equal(t, status == 0, stdout != "" && stderr == "", "%s: %s", name, stderr)
		}
	}
}

func TestCaptionsAndSpeechGoBesideTheFilm(t *testing.T) {
	inEmptyFolder(t)
	const film = "say --headless --script - --video a.gif --record a.rec"
	const play = "type Hi\nwait 46\ncaption \"<b>A & B</b> --> C\"\nwait 50\ncaption \"\"\nkey return\nwait idle"
	outputOfLine(t, film, play)
	assert.Contains(t, readFile(t, "a.vtt"), "\n00:00:01.002 --> 00:00:02.003\n&lt;b&gt;A &amp; B&lt;/b&gt; --&gt; C\n")
	assert.Regexp(t, `^1\n00:00:01,002 --> 00:00:02,003\n<b>A & B</b> --> C\n\n2\n00:00:02,0\d\d --> 00:00:0[23],\d+\nHi\n\n$`,
		outputOfShell(t, "ffmpeg -v error -i a.vtt -f srt -"))

	outputOfLine(t, "replay a.rec --headless --from 100 --video b.gif", "")
	assert.Contains(t, readFile(t, "b.vtt"), "\n00:00:00.000 --> ", "a cut film's cues count from its start")

	outputOfLine(t, film, "wait 1")
	assert.NoFileExists(t, "a.vtt", "it would belong to another film")
	writeFile(t, "a.vtt", "WEBVTT\n")
	status, _, stderr := tryLine(t, film, play)
	assert.Zero(t, status)
	assert.Contains(t, stderr, "a.vtt is there and Lorraine did not make it")
	assert.Equal(t, "WEBVTT\n", readFile(t, "a.vtt"))
}

func TestAFilmShowsItsCaptionsAndThePointerThatGlides(t *testing.T) {
	inEmptyFolder(t)
	frames := func(script string) *gif.GIF {
		g, err := gif.DecodeAll(strings.NewReader(outputOfLine(t, "pbswitch --headless --script - --video -", script)))
		require.NoError(t, err)
		return g
	}
	assert.Len(t, frames("wait 2\nmove d3\nwait 9").Image, 1)
	assert.Greater(t, len(frames("wait 2\nglide d3 20").Image), 10)
	captioned := frames("wait 2\ncaption Hello\nwait 2\ncaption \"\"\nwait 2").Image
	require.Len(t, captioned, 3)
	assert.Equal(t, "(0,484)-(640,512)", captioned[1].Rect.String())
	left, err := os.ReadDir(".")
	require.NoError(t, err)
	assert.Empty(t, left, "a film in a pipe has nothing beside it")
}

func TestAFilmWithTheCRTLookHasScanlines(t *testing.T) {
	inEmptyFolder(t)
	outputOfShell(t, "ppmmake rgb:88/88/88 320 200 | ppmtoilbm -quiet >grey.iff")
	for flags, size := range map[string]string{"a.gif": "1280,1024", "a.mp4 --ntsc": "1280,946"} {
		status, _, stderr := tryLine(t, "show grey.iff --headless --frames 2 --crt --video "+flags, "")
		require.Zero(t, status)
		assert.Empty(t, stderr)
		name := flags[:5]
		assert.Equal(t, size+"\n", outputOfShell(t, "ffprobe -v error -select_streams v -show_entries stream=width,height -of csv=p=0 "+name))
		column := outputOfShell(t, "ffmpeg -v error -i "+name+" -frames:v 1 -vf format=rgb24,crop=48:16,scale=1:16:flags=area -f rawvideo -")
		darkest, brightest := byte(255), byte(0)
		for y := range 16 {
			red, green := column[3*y], column[3*y+1]
			darkest, brightest = min(darkest, green), max(brightest, green)
			assert.InDelta(t, red, green, 8, "%s is tinted", name)
		}
		assert.Greater(t, brightest-darkest, byte(20), name)
	}
}
