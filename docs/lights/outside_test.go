package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestBuiltOutsideItHasTheWholeCommandLine(t *testing.T) {
	root, err := filepath.Abs("../..")
	require.NoError(t, err)
	dir := t.TempDir()
	shell := func(script string) (string, error) {
		cmd := exec.CommandContext(t.Context(), "sh", "-ec", script)
		cmd.Dir, cmd.Env = dir, append(os.Environ(), "ROOT="+root, "CGO_ENABLED=0", "LORRAINE_HOME=")
		out, err := cmd.CombinedOutput()
		return strings.TrimSpace(string(out)), err
	}
	out, err := shell(`
		cp "$ROOT/docs/lights/main.go" "$ROOT/go.sum" .
		sed 's,^module .*,module example.com/lights,' "$ROOT/go.mod" >go.mod
		go mod edit -require github.com/lorraine/lorraine@v1.0.0 -replace "github.com/lorraine/lorraine=$ROOT"
		go build -o lights . && go build -C "$ROOT" -o "$PWD/lorraine" ./cmd/lorraine
		echo 'click a1' | ./lights --headless --seed 9 --script - --screenshot a.png
		echo 'click b2' | ./lights replay a.png --headless --script - --screenshot b.png
		./lights verify b.png`)
	require.NoError(t, err, out)
	assert.Equal(t, "b.png: OK (lights, seed 9, field 4)", out)

	out, err = shell("./lights inspect --script b.png")
	require.NoError(t, err, out)
	assert.Contains(t, out, "click a1\nclick b2")

	out, err = shell("./lorraine inspect b.png")
	require.NoError(t, err, out)
	assert.Contains(t, out, "example.com/lights")

	out, err = shell("./lorraine verify b.png")
	require.Error(t, err)
	assert.Contains(t, out, "b.png: it was made by example.com/lights (devel)")
}
