package shell_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
)

// A transcript has cases that each start with "# " and a name. Lines after "> "
// are a script for a new machine, and the others are all that it prints, with a
// last line that starts "! " if it fails.
func TestTranscripts(t *testing.T) {
	files, err := filepath.Glob("testdata/*.txt")
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, file := range files {
		data, err := os.ReadFile(file)
		require.NoError(t, err)
		for _, text := range strings.Split("\n"+strings.ReplaceAll(string(data), "\r", ""), "\n# ")[1:] {
			name, body, _ := strings.Cut(text, "\n")
			t.Run(name, func(t *testing.T) {
				var script, want []string
				for line := range strings.SplitSeq(strings.TrimSpace(body), "\n") {
					if command, ok := strings.CutPrefix(line, "> "); ok {
						script = append(script, command)
					} else {
						want = append(want, line)
					}
				}
				got, err := runScript(t, apps.Config{}, false, script...)
				if err != nil {
					got += "! " + err.Error()
				}
				assert.Equal(t, strings.Join(want, "\n"), strings.TrimSuffix(got, "\n"))
			})
		}
	}
}
