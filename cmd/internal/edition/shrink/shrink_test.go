package shrink

import (
	"bytes"
	"compress/gzip"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/imports/wasi_snapshot_preview1"
)

func run(t *testing.T, module []byte) string {
	r := wazero.NewRuntime(t.Context())
	wasi_snapshot_preview1.MustInstantiate(t.Context(), r)
	var out strings.Builder
	_, err := r.InstantiateWithConfig(t.Context(), module, wazero.NewModuleConfig().WithStdout(&out).WithStderr(&out))
	require.NoError(t, err, out.String())
	require.NoError(t, r.Close(t.Context()))
	return out.String()
}

func packedSize(t *testing.T, module []byte) int {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, err := w.Write(module)
	require.NoError(t, err)
	require.NoError(t, w.Close())
	return packed.Len()
}

func TestAShrunkModuleIsSmallerAndDoesTheSame(t *testing.T) {
	name := filepath.Join(t.TempDir(), "module")
	build := exec.CommandContext(t.Context(), "go", "build", "-ldflags", "-s -w", "-o", name, "./testdata")
	build.Env = append(os.Environ(), "GOOS=wasip1", "GOARCH=wasm", "CGO_ENABLED=0")
	out, err := build.CombinedOutput()
	require.NoError(t, err, string(out))
	module, err := os.ReadFile(name)
	require.NoError(t, err)

	small, err := Module(module)
	require.NoError(t, err)
	assert.Less(t, packedSize(t, small), packedSize(t, module)*85/100)
	want := run(t, module)
	assert.Contains(t, want, "main.tree.String called using nil")
	assert.Equal(t, want, run(t, small))
}

func TestAnotherTableOfFunctionsIsRefused(t *testing.T) {
	assert.ErrorContains(t, dropLines(make([]byte, 100)), "not as in Go 1.26")
}
