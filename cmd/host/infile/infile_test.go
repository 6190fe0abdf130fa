//go:build unix

package infile_test

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps/dos/media"
	"github.com/lorraine/lorraine/cmd/host/infile"
)

func TestCtrlCEndsEveryWait(t *testing.T) {
	pipe := filepath.Join(t.TempDir(), "pipe")
	require.NoError(t, syscall.Mkfifo(pipe, 0o600))
	silent, _ := io.Pipe()
	for _, name := range []string{pipe, "-"} {
		ctx, interrupt := context.WithCancel(t.Context())
		time.AfterFunc(time.Millisecond, interrupt)
		_, err := infile.ReadAll(ctx, name, silent, 100)
		assert.ErrorIs(t, err, context.Canceled, name)
	}
}

func TestAnErrorNamesTheInput(t *testing.T) {
	t.Chdir(t.TempDir())
	_, err := infile.ReadAll(t.Context(), "missing", nil, 100)
	require.EqualError(t, err, "cannot read missing: no such file or directory")
	_, err = infile.ReadAll(t.Context(), "-", strings.NewReader(strings.Repeat("x", 1<<20+1)), 1<<20)
	require.EqualError(t, err, "standard input is larger than the limit of 1 MB")
	require.NoError(t, os.WriteFile("notes", []byte("words"), 0o644))
	_, err = infile.Disk(t.Context(), "notes")
	require.EqualError(t, err, "notes is not an ADF, ADZ, LhA or zip file, nor a folder")
}

func TestAFolderIsTheSameDiskWhateverItsDatesAndLinks(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.MkdirAll("Work/Empty", 0o755))
	require.NoError(t, os.WriteFile("Work/a", []byte("text"), 0o644))
	first, err := infile.Disk(t.Context(), "Work/")
	require.NoError(t, err)
	require.NoError(t, os.Chtimes("Work/a", time.Unix(0, 0), time.Unix(0, 0)))
	require.NoError(t, os.Symlink("..", "Work/up"))
	second, err := infile.Disk(t.Context(), "./Work")
	require.NoError(t, err)
	assert.Equal(t, first, second)

	disk, err := media.Open(first.Name, first.Data)
	require.NoError(t, err)
	require.NoError(t, fstest.TestFS(disk, "a", "Empty"))
}
