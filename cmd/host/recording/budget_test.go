package recording_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/cmd/host/recording"
)

func lines(n int, format string) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, format, i+1)
	}
	return text.String()
}

func TestTheBudgetRefusesWhatNoRunDoes(t *testing.T) {
	const head = "Lorraine Recording 1\nprogram dice\n"
	large := strings.Repeat("a", 17<<10)
	for want, text := range map[string]string{
		"a field has over 256 inputs":           strings.Repeat("1 focus on\n", 257),
		"over 8 inputs a field":                 lines(30, strings.Repeat("%[1]d focus on\n", 200)),
		"over 36000 fields pass without a hash": "5000000 hash 00000000 00000000\n",
		"line 3: it asks for more work":         "file PBSwitchChamp.tbl " + large + "\n",
		"a saved file has over 16 KB":           "1 found 1 " + large + "\n",
		"its head has over 65536 lines":         strings.Repeat("seed 1\n", 70_000),
		"its files have over 24 MB":             lines(25, "file Home/%d "+strings.Repeat("a", 1<<20)+"\n"),
	} {
		if testing.Short() && len(text) > 1<<20 {
			continue
		}
		_, err := recording.ReadBudgeted(strings.NewReader(head + text))
		require.ErrorIs(t, err, recording.ErrBudget, want)
		require.ErrorContains(t, err, want)
		_, err = recording.Read(strings.NewReader(head + text))
		require.NoError(t, err, want)
	}
	for _, text := range []string{
		strings.Repeat("1 focus on\n", 256) + "1 hash 00000000 00000000\n",
		lines(5000, strings.Repeat("%[1]d focus on\n", 4)),
		"file Home/a " + large + "\n1 found 1 " + large + " Home/a\n",
	} {
		_, err := recording.ReadBudgeted(strings.NewReader(head + text))
		require.NoError(t, err)
	}
}
