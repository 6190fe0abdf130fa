//go:build unix

package outfile_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/cmd/host/outfile"
)

func write(name, text string, failure error) error {
	return outfile.Write(name, nil, func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return errors.Join(err, failure)
	})
}

func content(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	require.NoError(t, err)
	return string(data)
}

func TestAFailureLeavesTheOldFileAndNoOther(t *testing.T) {
	folder := t.TempDir()
	name := filepath.Join(folder, "my café.wav")
	require.NoError(t, os.WriteFile(name, []byte("old"), 0o600))
	require.Error(t, write(name, "half", errors.New("failed")))
	assert.Equal(t, "old", content(t, name))

	require.NoError(t, write(name, "new", nil))
	assert.Equal(t, "new", content(t, name))
	entries, err := os.ReadDir(folder)
	require.NoError(t, err)
	require.Len(t, entries, 1)
	info, err := entries[0].Info()
	require.NoError(t, err)
	assert.Equal(t, os.FileMode(0o600), info.Mode(), "its permissions are kept")
}

func TestWhatCannotBeWrittenFailsAtOnce(t *testing.T) {
	t.Chdir(t.TempDir())
	_, err := outfile.Create("missing/a.png", nil)
	require.EqualError(t, err, "cannot write missing/a.png: no such file or directory")
	_, err = outfile.Create(".", nil)
	require.EqualError(t, err, "cannot write .: it is a folder")
}

func TestALinkIsFollowed(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.Mkdir("shots", 0o755))
	require.NoError(t, os.Symlink("real", "shots/link"))
	for _, text := range []string{"made", "replaced"} {
		require.NoError(t, write("shots/link", text, nil))
		assert.Equal(t, text, content(t, "shots/real"))
	}
}

func TestAPipeIsWrittenToAndNotReplaced(t *testing.T) {
	name := filepath.Join(t.TempDir(), "pipe")
	require.NoError(t, syscall.Mkfifo(name, 0o600))
	done := make(chan error)
	go func() { done <- write(name, "through", nil) }()
	assert.Equal(t, "through", content(t, name))
	require.NoError(t, <-done)
	info, err := os.Lstat(name)
	require.NoError(t, err)
	assert.Equal(t, os.ModeNamedPipe, info.Mode().Type())
}

func TestAPublishedLogIsInPlaceAsItGrows(t *testing.T) {
	name := filepath.Join(t.TempDir(), "log")
	f, err := outfile.Create(name, nil)
	require.NoError(t, err)
	for _, word := range []string{"one ", "two"} {
		_, err = io.WriteString(f, word)
		require.NoError(t, err)
		require.NoError(t, f.Publish())
	}
	f.Discard()
	assert.Equal(t, "one two", content(t, name))
}
