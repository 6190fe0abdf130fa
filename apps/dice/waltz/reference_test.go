package waltz

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// BenchmarkAgainstReference counts the rows of a separate transcription of the
// notes and tables that the score reproduces, and fails on any difference.
func BenchmarkAgainstReference(b *testing.B) {
	for name, rows := range map[string]func() []string{"notes": noteRows, "tables": tableRows} {
		shared := cmp.Or(os.Getenv("LORRAINE_SHARED"), "../../../../shared")
		text, err := os.ReadFile(filepath.Join(shared, "mozart", name+".tsv"))
		require.NoError(b, err)
		want := strings.Split(strings.TrimSpace(string(text)), "\n")[1:]
		require.ElementsMatch(b, want, rows())
		b.ReportMetric(float64(len(want)), name+"-rows-equal")
	}
}

func noteRows() []string {
	var rows []string
	for i, m := range measures() {
		for time, notes := range [][]Note{m.first, m.second} {
			for _, n := range notes {
				ending := 0
				if n.Hand == Left && !slices.Equal(m.first, m.second) {
					ending = time + 1
				} else if time > 0 {
					continue
				}
				const thirtySecond = Sixteenth / 2
				rows = append(rows, fmt.Sprintf("%d\t%d\t%c\t%d\t%d\t%d\t%v\t%s", i+1, ending, "LR"[n.Hand],
					n.Onset/thirtySecond, n.Length/thirtySecond, n.Pitch, n.Pitch, []string{"-", "trill", "turn"}[n.Ornament]))
			}
		}
	}
	return rows
}

func tableRows() []string {
	var rows []string
	for part := range 2 {
		for sum := lowestSum; sum <= highestSum; sum++ {
			row := fmt.Sprintf("%d\t%d", part+1, sum)
			for _, number := range tables[sum][part*partBars:][:partBars] {
				row += "\t" + strconv.Itoa(int(number))
			}
			rows = append(rows, row)
		}
	}
	return rows
}
