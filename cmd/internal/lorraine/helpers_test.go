package lorraine

import (
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/cmd/internal/command"
)

// inEmptyFolder moves the test to a folder of its own, away from any saved files.
func inEmptyFolder(t testing.TB) {
	t.Chdir(t.TempDir())
	t.Setenv("LORRAINE_HOME", "")
}

// sum stands for a file that would be too long to read in a failure.
func sum(data string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(data))) }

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

// tryLine runs a command line whose words have no spaces in them.
func tryLine(t *testing.T, line, input string) (status int, stdout, stderr string) {
	t.Helper()
	var out, errs strings.Builder
	root := Command()
	root.SetArgs(strings.Fields(line))
	root.SetIn(strings.NewReader(input))
	root.SetOut(&out)
	root.SetErr(&errs)
	return command.Execute(t.Context(), root), out.String(), errs.String()
}

func outputOfLine(t *testing.T, line, input string) string {
	t.Helper()
	status, stdout, stderr := tryLine(t, line, input)
	require.Zero(t, status, "%s: %s", line, stderr)
	return stdout
}

func outputOfShell(t *testing.T, script string) string {
	t.Helper()
	out, err := exec.Command("sh", "-ec", script).CombinedOutput()
	require.NoError(t, err, "%s: %s", script, out)
	return string(out)
}
