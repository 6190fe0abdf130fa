package host_test

import (
	"os"
	"os/exec"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/cmd/host"
)

func TestAWriteThatRunsOutOfRoomLosesNothing(t *testing.T) {
	folder := host.Folder(t.TempDir())
	_, err := count(folder)
	require.NoError(t, err)

	// A limit on the size of files fails a write half way, as a full disk does.
	saver := exec.Command("sh", "-c", `ulimit -f 1 && exec "$0"`, os.Args[0])
	saver.Env = append(os.Environ(), saverHome+"="+string(folder))
	out, err := saver.Output()
	require.Error(t, err)
	assert.Equal(t, "file too large\n", string(out))
	assert.Equal(t, 1, stored(t, folder))
	entries, err := os.ReadDir(string(folder))
	require.NoError(t, err)
	assert.Len(t, entries, 2, "the file and the lock")
}
