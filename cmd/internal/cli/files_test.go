package cli

import (
	"os"
	"testing"

	"github.com/stretchr/testify/require"
)

// inEmptyFolder moves the test to a folder of its own, away from any saved files.
func inEmptyFolder(t testing.TB) {
	t.Chdir(t.TempDir())
	t.Setenv("LORRAINE_HOME", "")
}

func writeFile(t testing.TB, name, text string) {
	t.Helper()
	require.NoError(t, os.WriteFile(name, []byte(text), 0o644))
}

func readFile(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	require.NoError(t, err)
	return string(data)
}
