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
	"github.com/lorraine/lorraine/narrator/translator"
)

const peerVoice = "en-us+klatt2"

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

// BenchmarkSpeed reports seconds of speech for each second of CPU time, beside
// espeak-ng's on the same text.
func BenchmarkSpeed(b *testing.B) {
	text := prose(b)
	phonemes := translator.Translate(text)
	buf := make([]int8, 512)
	var speech, cpu, peerSpeech, peerCPU float64
	for b.Loop() {
		start := cpuSeconds(b)
		s, err := narrator.NewSynthesizer(phonemes, narrator.DefaultVoice())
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
		{"espeak", peer, given},
		{"fresh", say(""), fresh},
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
	yardstick := filepath.Join(cmp.Or(os.Getenv("LORRAINE_SHARED"), "../../shared"), "speech", "intelligibility")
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
