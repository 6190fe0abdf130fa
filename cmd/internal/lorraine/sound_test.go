package lorraine

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// measure returns a figure of a sound file, as sox names it, after some effects.
func measure(t *testing.T, file, effects, figure string) float64 {
	t.Helper()
	report := outputOfShell(t, "sox "+file+" -n "+effects+" stat")
	found := regexp.MustCompile(figure + `[^:]*: +(\S+)`).FindStringSubmatch(report)
	require.NotNil(t, found, report)
	value, err := strconv.ParseFloat(found[1], 64)
	require.NoError(t, err)
	return value
}

func TestSayReadsTheSameFromAnywhere(t *testing.T) {
	inEmptyFolder(t)
	const text = "Zoë paid $4.50. Is that all?"
	want := outputOfLine(t, "say --wav - "+text, "")
	writeFile(t, "latin1.txt", "Zo\xEB paid\r\n$4.50. Is that all?")
	outputOfShell(t, "iconv -f latin1 -t utf-16 latin1.txt >wide.txt")
	for line, input := range map[string]string{
		"say": text, "say -x -": text, "say -x latin1.txt": "", "say -xwide.txt": "",
		"say --phonemes": strings.Replace(outputOfLine(t, "translate "+text, ""), " ", "\u00A0", 1), "say -f -r -m -n -s150 -p 110": text,
	} {
		assert.Equal(t, sum(want), sum(outputOfLine(t, line+" --wav -", input)), line)
	}
}

func TestSayTakesTheOriginalFlags(t *testing.T) {
	inEmptyFolder(t)
	say := func(flags string) string {
		outputOfLine(t, "say --wav a.wav "+flags+" We were away a year ago.", "")
		return readFile(t, "a.wav")
	}
	plain := say("")
	assert.Equal(t, "48000 2 16", strings.Join(strings.Fields(outputOfShell(t, "for f in r c b; do soxi -$f a.wav; done")), " "))
	assert.Greater(t, measure(t, "a.wav", "", "Maximum amplitude"), 0.1)
	assert.Less(t, len(say("-s300")), len(plain)*2/3)
	assert.Equal(t, sum(say("-fs300")), sum(say("-f -s 300")))
	for _, flag := range []string{"-f", "-r", "-p200", "--model a1200", "--volume 50"} {
		assert.NotEqual(t, sum(plain), sum(say(flag)), flag)
	}
}

func TestSayOpensItsWindowWithTheVoiceAndText(t *testing.T) {
	inEmptyFolder(t)
	d := dumpOf(t, "say --window -f -p200 Good day", "expect Female\nexpect 200")
	assert.Contains(t, string(d.State["say"]), `"speaking":true`)
}

func TestPlayPutsEachFileOnItsChannel(t *testing.T) {
	inEmptyFolder(t)
	outputOfShell(t, "sox -n -r 8000 -b 8 a.8svx synth 0.5 sine 400 vol 0.9; sox -n -r 16000 -b 8 b.8svx synth 0.25 sine 1000 vol 0.9")
	outputOfLine(t, "play a.8svx b.8svx --separation 100 --wav a.wav", "")
	assert.InDelta(t, 400, measure(t, "a.wav", "remix 1 trim 0.05 0.15 sinc -2000", "Rough"), 15)
	assert.InDelta(t, 1000, measure(t, "a.wav", "remix 2 trim 0.05 0.15 sinc -2000", "Rough"), 15)
	assert.InDelta(t, 0.6, measure(t, "a.wav", "", "Length"), 0.1)

	outputOfLine(t, "play a.8svx --loop --period 222 --seconds 1.5 --float --led --wav a.wav", "")
	assert.Equal(t, 1.5, measure(t, "a.wav", "", "Length"))
	assert.InDelta(t, 800, measure(t, "a.wav", "remix 1 trim 1.05 0.1 sinc -2000", "Rough"), 15)
	assert.Contains(t, outputOfShell(t, "soxi -e a.wav"), "Floating")

	status, _, stderr := tryLine(t, "play a.8svx --loop --wav b.wav", "")
	assert.Equal(t, 2, status)
	assert.Contains(t, stderr, "--seconds")
	assert.NoFileExists(t, "b.wav")
}

func TestOthelloCommands(t *testing.T) {
	assert.Regexp(t, `^= *\n\n= [a-hA-H][1-8]\n\n`, outputOfLine(t, "othello gtp --level 2", "play black d3\r\ngenmove white\r\nquit\r\n"))
	assert.Equal(t, "h8 +64\n", outputOfLine(t, "othello solve -", "\uFEFF"+strings.Repeat("X", 62)+"O- X"))
}

func TestTheSayWindowShowsCurlyQuotesAsStraightOnes(t *testing.T) {
	inEmptyFolder(t)
	assert.Contains(t, outputOfLine(t, "say --headless --script - It’s — fine…", "dump"), `"text":"It's - fine..."`)
}

func TestSayHasTwoVoicesAndSavesItsOwnSamples(t *testing.T) {
	inEmptyFolder(t)
	outputOfLine(t, "say --8svx default.8svx Hello. Goodbye.", "")
	outputOfLine(t, "say --voice amiga --8svx amiga.8svx Hello. Goodbye.", "")
	outputOfLine(t, "say --voice Clear --8svx clear.8svx Hello. Goodbye.", "")
	outputOfShell(t, "cmp default.8svx amiga.8svx; ! cmp -s amiga.8svx clear.8svx")
	assert.Equal(t, "22200\n8\n1\n", outputOfShell(t, "soxi -r amiga.8svx; soxi -b amiga.8svx; soxi -D amiga.8svx | cut -c 1"))
	assert.Contains(t, outputOfLine(t, "say --voice clear --headless --script -", "dump state"), `"voice":"clear"`)
}

func TestPlayTakesAShortFileWithOneWarning(t *testing.T) {
	inEmptyFolder(t)
	outputOfShell(t, "sox -n -r 8000 -b 8 whole.8svx synth 0.25 square 250; head -c -3 whole.8svx >short.8svx")
	status, _, stderr := tryLine(t, "play short.8svx --once --wav a.wav", "")
	assert.Zero(t, status)
	assert.Equal(t, "lorraine: short.8svx is cut short by 3 bytes; playing what is there\n", stderr)
}
