//go:build unix

package narrator_test

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/narrator"
	"github.com/lorraine/lorraine/narrator/internal/score"
	"github.com/lorraine/lorraine/narrator/translator"
)

const peerVoice = "en-us+klatt2"

var timbres = []narrator.Timbre{narrator.Amiga, narrator.Clear}

// shared returns the path of a yardstick or a capture, which are kept beside the repository.
func shared(name string) string {
	return filepath.Join(cmp.Or(os.Getenv("LORRAINE_SHARED"), "../../shared"), name)
}

func cpuSeconds(b *testing.B) float64 {
	b.Helper()
	var usage syscall.Rusage
	require.NoError(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano()).Seconds()
}

// prose returns a quarter of an hour of English, so that espeak-ng's start-up
// counts for little.
func prose(b *testing.B) string {
	b.Helper()
	text, err := os.ReadFile("testdata/sentences1.txt")
	require.NoError(b, err)
	return strings.Repeat(string(text), 8)
}

// BenchmarkSpeed reports seconds of speech for each second of CPU time, from
// English to samples, beside espeak-ng's on the same text.
func BenchmarkSpeed(b *testing.B) {
	for _, timbre := range timbres {
		b.Run(timbre.String(), func(b *testing.B) { speed(b, timbre) })
	}
}

func speed(b *testing.B, timbre narrator.Timbre) {
	text, v := prose(b), narrator.DefaultVoice()
	v.Timbre = timbre
	buf := make([]int8, 512)
	var speech, cpu, peerSpeech, peerCPU float64
	for b.Loop() {
		start := cpuSeconds(b)
		s, err := narrator.NewSynthesizer(translator.Translate(text), v)
		require.NoError(b, err)
		for n := s.Read(buf); n > 0; n = s.Read(buf) {
			speech += float64(n) / narrator.SampleRate
		}
		cpu += cpuSeconds(b) - start

		wav := filepath.Join(b.TempDir(), "peer.wav")
		peer := exec.CommandContext(b.Context(), "espeak-ng", "-v", peerVoice, "-w", wav, text)
		require.NoError(b, peer.Run(), "this benchmark needs espeak-ng")
		info, err := os.Stat(wav)
		require.NoError(b, err)
		peerSpeech += float64(info.Size()) / (2 * 22050)
		peerCPU += peer.ProcessState.UserTime().Seconds() // its system time goes on the file
	}
	b.ReportMetric(speech/cpu, "x-real-time")
	b.ReportMetric(peerSpeech/peerCPU, "espeak-x-real-time")
	b.ReportMetric(speech/cpu/(peerSpeech/peerCPU), "x-espeak")
}

// BenchmarkFirstSample times the first buffer. The whole string is checked
// before that, so a long one takes longer.
func BenchmarkFirstSample(b *testing.B) {
	long := translator.Translate(prose(b))
	sentence, _, _ := strings.Cut(long, ".")
	for _, phonemes := range []string{sentence, long, strings.Repeat(long, 30)} {
		b.Run(fmt.Sprintf("%d-bytes", len(phonemes)), func(b *testing.B) {
			buf := make([]int8, 512)
			start := cpuSeconds(b)
			for b.Loop() {
				s, err := narrator.NewSynthesizer(phonemes, narrator.DefaultVoice())
				require.NoError(b, err)
				s.Read(buf)
			}
			b.ReportMetric(1000*(cpuSeconds(b)-start)/float64(b.N), "cpu-ms")
		})
	}
}

// BenchmarkLikeness measures the capture of the original, and each voice saying its words.
func BenchmarkLikeness(b *testing.B) {
	capture, phonemes, err := score.ReadCapture(shared("reference/captures/narrator-device.wav"))
	require.NoError(b, err)
	listener, err := score.NewListener()
	require.NoError(b, err)
	measure := func(name string, sound []int8) {
		b.Run(name, func(b *testing.B) {
			var l score.Likeness
			var t score.Traits
			for b.Loop() {
				l, t = score.NewPrint(capture).Compare(score.NewPrint(sound)), listener.Measure(sound, phonemes)
			}
			for unit, value := range map[string]float64{
				"spectrum-dB": l.Spectrum, "frames-dB": l.Frames, "vowel-ms": t.Vowel, "pause-ms": t.Pause, "S-dB": t.S, "Z-Hz": t.Z,
				"low-Hz": t.Pitch[0], "median-Hz": t.Pitch[1], "high-Hz": t.Pitch[2],
			} {
				b.ReportMetric(value, unit)
			}
		})
	}
	measure("capture", capture)
	for _, timbre := range timbres {
		sound, err := score.Speak(phonemes, timbre)
		require.NoError(b, err)
		measure(timbre.String(), sound)
	}
}

// BenchmarkIntelligibility has pocketsphinx listen to "lorraine say" and to
// espeak-ng. Each list takes about a minute of CPU time.
func BenchmarkIntelligibility(b *testing.B) {
	lorraine := filepath.Join(b.TempDir(), "lorraine")
	build := exec.CommandContext(b.Context(), "go", "build", "-o", lorraine, "../cmd/lorraine")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	out, err := build.CombinedOutput()
	require.NoError(b, err, "%s", out)

	say := func(flags string) string { return fmt.Sprintf("%q say %s --wav {wav} {text}", lorraine, flags) }
	const peer = "espeak-ng -v " + peerVoice + " -w {wav} {text}"
	given := [][]string{nil}
	var fresh [][]string
	for _, n := range "123" {
		fresh = append(fresh, []string{
			"--rhymes", fmt.Sprintf("testdata/rhymes%c.txt", n), "--sentences", fmt.Sprintf("testdata/sentences%c.txt", n),
		})
	}
	for _, c := range []struct {
		name, command string
		lists         [][]string
	}{
		{"default", say(""), given},
		{"female", say("-f"), given},
		{"robotic", say("-r"), given},
		{"clear", say("--voice clear"), given},
		{"espeak", peer, given},
		{"fresh", say(""), fresh},
		{"fresh-clear", say("--voice clear"), fresh},
		{"fresh-espeak", peer, fresh},
	} {
		b.Run(c.name, func(b *testing.B) {
			var rhyme, wer float64
			for b.Loop() {
				rhyme, wer = listen(b, c.command, c.lists)
			}
			b.ReportMetric(rhyme, "rhyme-%")
			b.ReportMetric(wer, "word-errors-%")
		})
	}
}

// listen runs the yardstick on each pair of lists, and returns its mean scores.
func listen(b *testing.B, command string, lists [][]string) (rhyme, wer float64) {
	b.Helper()
	yardstick := shared("speech/intelligibility")
	for _, flags := range lists {
		out, err := exec.CommandContext(b.Context(), yardstick, append([]string{"--say", command}, flags...)...).CombinedOutput()
		require.NoError(b, err, "%s", out)
		lines := strings.Split(strings.TrimSpace(string(out)), "\n")
		var r, w float64
		_, err = fmt.Sscanf(lines[len(lines)-1], "rhyme %f wer %f", &r, &w)
		require.NoError(b, err, "%s", out)
		b.Log(flags, lines[len(lines)-1])
		rhyme, wer = rhyme+r, wer+w
	}
	return rhyme / float64(len(lists)), wer / float64(len(lists))
}
