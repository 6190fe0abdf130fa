package obf

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// With this variable set the test binary is the solver, so that it can be timed
// as GRhino is: the CPU time of a whole process.
const asSolver = "LORRAINE_TEST_SOLVER"

func TestMain(m *testing.M) {
	if os.Getenv(asSolver) == "" {
		m.Run()
	} else if err := Solve(context.Background(), os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func fforum(b *testing.B, name string) string {
	text, err := os.ReadFile(filepath.Join(cmp.Or(os.Getenv("LORRAINE_SHARED"), "../../../../shared"), "othello", name))
	require.NoError(b, err)
	return strings.TrimSpace(string(text))
}

func timeProcess(b *testing.B, cmd *exec.Cmd, input string) (output string, cpu time.Duration) {
	cmd.Stdin = strings.NewReader(input)
	out, err := cmd.Output()
	require.NoError(b, err, cmd.Path)
	return string(out), cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
}

// timeSolver also holds each answer to the best moves and score in the file.
func timeSolver(b *testing.B, problems string) time.Duration {
	cmd := exec.CommandContext(b.Context(), os.Args[0])
	cmd.Env = append(os.Environ(), asSolver+"=1", "GOMAXPROCS=1")
	out, cpu := timeProcess(b, cmd, problems)
	lines, answers := strings.Split(problems, "\n"), strings.Split(strings.TrimSpace(out), "\n")
	require.Len(b, answers, len(lines))
	for i, line := range lines {
		move, score, _ := strings.Cut(answers[i], " ")
		require.Regexp(b, `^[^:]*:\Q`+score+`\E;`, line)
		require.Contains(b, line, strings.ToUpper(move)+":"+score+";")
	}
	return cpu
}

func timeGRhino(b *testing.B, problems string) time.Duration {
	var script strings.Builder
	for line := range strings.Lines(problems) {
		colour := map[byte]string{'X': "black", 'O': "white"}[line[65]]
		fmt.Fprintf(&script, "clear_board\ngrhino-setup_board %s\ngenmove %s\n", line[:66], colour)
	}
	path, err := exec.LookPath("gtp-rhino")
	if err != nil {
		path = "/usr/games/gtp-rhino" // where Debian's grhino puts it
	}
	out, cpu := timeProcess(b, exec.CommandContext(b.Context(), path, "-b", "0", "-e", "20", "-w", "20"), script.String())
	require.NotContains(b, out, "?")
	return cpu
}

func BenchmarkFForum1To19(b *testing.B) {
	const runs = 10 // ours is too short to time once
	problems := fforum(b, "fforum-1-19.obf")
	var ours, theirs time.Duration
	for b.Loop() {
		for range runs {
			ours += timeSolver(b, problems) / runs
		}
		theirs += timeGRhino(b, problems)
	}
	b.ReportMetric(ours.Seconds()/float64(b.N), "cpu-s")
	b.ReportMetric(theirs.Seconds()/float64(b.N), "grhino-cpu-s")
	b.ReportMetric(theirs.Seconds()/ours.Seconds(), "x-grhino")
}

func BenchmarkFForum20To39(b *testing.B) {
	problems := fforum(b, "fforum-20-39.obf")
	var ours time.Duration
	for b.Loop() {
		ours += timeSolver(b, problems)
	}
	b.ReportMetric(ours.Seconds()/float64(b.N), "cpu-s")
}
