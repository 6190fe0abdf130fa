package svx_test

import (
	"bytes"
	"os/exec"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/paula/svx"
)

const field = 71051

func mono(oneShot, repeat []int8) *svx.Voice {
	return &svx.Voice{Tracks: []svx.Track{{{OneShot: oneShot, Repeat: repeat}}}, Rate: 8363, Volume: svx.Unity}
}

// run returns what an outside tool writes to its standard output.
func run(t testing.TB, tool string, args ...string) string {
	t.Helper()
	var stderr bytes.Buffer
	cmd := exec.Command(tool, args...)
	cmd.Stderr = &stderr
	output, err := cmd.Output()
	require.NoError(t, err, "%s must be installed, and succeed: %s", tool, &stderr)
	return string(output)
}
