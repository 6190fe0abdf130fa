package media_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps/dos/media"
)

// contents has the bytes of each file by its path. An error stands as "! text".
type contents map[string]string

func open(t testing.TB, data []byte) *media.Disk {
	t.Helper()
	disk, err := media.Open("Test.lha", data)
	require.NoError(t, err)
	return disk
}

func read(t testing.TB, files fs.FS) contents {
	t.Helper()
	all := contents{}
	require.NoError(t, fs.WalkDir(files, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(files, path)
		all[path] = string(data)
		if err != nil {
			all[path] = "! " + strings.TrimPrefix(err.Error(), "read "+path+": ")
		}
		return nil
	}))
	return all
}

// requireHolds checks a disk's files, and that it behaves as a file system should.
func requireHolds(t testing.TB, disk *media.Disk, want contents) {
	t.Helper()
	got := read(t, disk)
	require.ElementsMatch(t, slices.Collect(maps.Keys(want)), slices.Collect(maps.Keys(got)))
	for path := range want {
		require.Equal(t, want[path], got[path], path)
	}
	require.NoError(t, fstest.TestFS(disk, slices.Collect(maps.Keys(want))...))
}

type amigaInfo interface {
	Protection() uint32
	Note() string
}

func stat(t testing.TB, disk *media.Disk, path string) (fs.FileInfo, amigaInfo) {
	t.Helper()
	info, err := fs.Stat(disk, path)
	require.NoError(t, err)
	amiga, ok := info.Sys().(amigaInfo)
	require.True(t, ok)
	return info, amiga
}

func noise(n int) []byte {
	data := make([]byte, n)
	_, _ = rand.NewChaCha8([32]byte{byte(n)}).Read(data)
	return data
}

func run(t testing.TB, dir, program string, args ...string) []byte {
	t.Helper()
	command := exec.Command(program, args...)
	command.Dir = dir
	output, err := command.Output()
	require.NoError(t, err, "%s: %s", command, output)
	return output
}

// zipOf takes names and contents by turns.
func zipOf(t testing.TB, files ...string) []byte {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for pair := range slices.Chunk(files, 2) {
		w, err := archive.Create(pair[0])
		require.NoError(t, err)
		_, err = w.Write([]byte(pair[1]))
		require.NoError(t, err)
	}
	require.NoError(t, archive.Close())
	return data.Bytes()
}
