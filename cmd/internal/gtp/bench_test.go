package gtp

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps/pbswitch/othello"
)

// With this variable set to a level, the test binary is an engine for the referee.
const asEngine = "LORRAINE_TEST_ENGINE"

func TestMain(m *testing.M) {
	level, err := strconv.Atoi(os.Getenv(asEngine))
	if err != nil {
		m.Run()
		return
	}
	if err := (Engine{Level: othello.Level(level), Seed: 1}).Serve(context.Background(), os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// BenchmarkMatch plays 200 games for each pairing under an outside referee.
func BenchmarkMatch(b *testing.B) {
	referee := filepath.Join(cmp.Or(os.Getenv("LORRAINE_SHARED"), "../../../../shared"), "othello", "match")
	level := func(n int) string { return fmt.Sprintf("env %s=%d %q", asEngine, n, os.Args[0]) }
	rhino, err := exec.LookPath("gtp-rhino")
	if err != nil {
		rhino = "/usr/games/gtp-rhino" // where Debian's grhino puts it
	}
	for _, pair := range []struct{ name, first, second string }{
		{"2-v-1", level(2), level(1)},
		{"3-v-2", level(3), level(2)},
		{"3-v-grhino-2", level(3), rhino + " -l 2 -b 0"},
	} {
		b.Run(pair.name, func(b *testing.B) {
			var score, margin, slowest float64
			for b.Loop() {
				out, err := exec.CommandContext(b.Context(), referee, "--openings", "100", pair.first, pair.second).CombinedOutput()
				require.NoError(b, err, string(out))
				_, err = fmt.Sscanf(string(out), "score %f margin %f slowest %f", &score, &margin, &slowest)
				require.NoError(b, err, string(out))
			}
			b.ReportMetric(score, "%-of-points")
			b.ReportMetric(margin, "discs-ahead")
			b.ReportMetric(slowest, "slowest-move-s")
		})
	}
}
