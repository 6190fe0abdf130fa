package shell_test

import (
	"errors"
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/shell"
	"github.com/lorraine/lorraine/intuition/exec"
)

// neverCrashes gives a script a few fields, since it may never end.
func neverCrashes(t require.TestingT, script string) {
	m := apps.New(apps.Config{Programs: programs()}, shell.Script([]string{"FailAt 99", script}, false))
	defer m.Close()
	for !m.Done() && m.Field() < 10 {
		m.Step()
	}
	if crash, ok := errors.AsType[*exec.Crash](errors.Join(m.TakeFailures()...)); ok {
		require.NoError(t, crash, "%s", crash.Stack)
	}
}

// transcriptLines returns the command lines of the transcripts, less those that wait.
func transcriptLines(t testing.TB) (lines []string) {
	for _, name := range []string{"testdata/files.txt", "testdata/language.txt"} {
		data, err := os.ReadFile(name)
		require.NoError(t, err)
		for line := range strings.Lines(string(data)) {
			if command, ok := strings.CutPrefix(strings.TrimSpace(line), "> "); ok && !strings.Contains(line, "Wait") {
				lines = append(lines, strings.TrimSpace(command))
			}
		}
	}
	return lines
}

func TestShuffledCommandsNeverCrash(t *testing.T) {
	lines := transcriptLines(t)
	odd := []string{`""`, "*", "NIL:", "/", ":", "#?", "RAM:", "?", "-1", "2147483647", "-2147483648", `"`, "`", "$", "${", "%", "=", "<", "+"}
	words := rapid.OneOf(rapid.SampledFrom(strings.Fields(strings.Join(lines, " "))), rapid.SampledFrom(odd))
	rapid.Check(t, func(t *rapid.T) {
		script := "CD RAM:\n"
		for range 40 {
			line := strings.Fields(rapid.SampledFrom(lines).Draw(t, "line"))
			if i := rapid.IntRange(0, 2*len(line)).Draw(t, "place"); i < len(line) {
				line[i] = words.Draw(t, "word")
			}
			script += strings.Join(append(line, rapid.SliceOfN(words, 0, 1).Draw(t, "more")...), " ") + "\n"
		}
		neverCrashes(t, script)
	})
}

func FuzzScript(f *testing.F) {
	lines := transcriptLines(f)
	for i := 0; i+12 < len(lines); i += 12 {
		f.Add(strings.Join(lines[i:i+12], "\n"))
	}
	f.Fuzz(func(t *testing.T, script string) { neverCrashes(t, script) })
}

// The heap should be no larger at the end than a tenth of the way through.
func BenchmarkMillionRandomInputs(b *testing.B) {
	heap := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / 1e6
	}
	for b.Loop() {
		r := start(b, apps.Config{}, apps.Program{Name: "keeper", Main: func(p *apps.Process) error {
			for {
				p.Launch(shell.Program())
				p.Wait(exec.When(func() bool { return !p.Running(apps.Program{Name: "shell"}) }))
			}
		}})
		lines := transcriptLines(b)
		for seed := range 1000 {
			r.send(strings.ReplaceAll(lines[seed%len(lines)], "☃", ""))
			require.GreaterOrEqual(b, r.Monkey(uint64(seed), 1000), 1000)
			if seed == 100 {
				b.ReportMetric(heap(), "MB-early")
			}
		}
		b.ReportMetric(heap(), "MB-late")
	}
}
