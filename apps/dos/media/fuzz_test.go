package media_test

import (
	"bytes"
	"io"
	"io/fs"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps/dos/media"
)

// requireSound checks that whatever opens can be walked, and that a file which
// reads without an error has the size that it claims.
func requireSound(t *testing.T, data []byte) {
	const enough = 1 << 18 // bytes of a file
	disk, err := media.Open("fuzz", data)
	if err != nil {
		return
	}
	require.NoError(t, fs.WalkDir(disk, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		require.NotContains(t, entry.Name(), ":")
		file, err := disk.Open(path)
		require.NoError(t, err)
		info, _ := stat(t, disk, path)
		if n, err := io.Copy(io.Discard, io.LimitReader(file, enough)); err == nil {
			require.Equal(t, min(info.Size(), enough), n)
		}
		return file.Close()
	}))
}

// FuzzFloppy varies a small image, and mends its checksums so that changes get past them.
func FuzzFloppy(f *testing.F) {
	const blocks = 40
	for _, dosType := range []byte{ofs, ffs} {
		seed := newFloppy(dosType, blocks)
		dir := seed.dir(seed.root, "a")
		seed.hardLink(seed.root, "hard", seed.file(dir, "file", noise(1200)))
		seed.hardLink(dir, "loop", dir)
		seed.softLink(dir, "soft", "/a/file")
		f.Add(seed.image())
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		disk := floppy{data: bytes.Clone(data)}
		for n := 2; n < len(data)/512; n++ {
			disk.sum(n, 20)
		}
		requireSound(t, disk.data)
	})
}

func FuzzArchive(f *testing.F) {
	files := contents{"top/a/b": "to be, or not to be, or not to be, that is the question"}
	f.Add(jlha(f, "1o5", files))
	f.Add(jlha(f, "2o7", files))
	f.Add(slices.Concat(stored("a\x00note", "x"), stored(`d\`, "")))
	f.Add(zipOf(f, "a/b", "text", "c/", ""))
	f.Add(gzipped(f, newFloppy(ofs, 8).image()))
	f.Fuzz(requireSound)
}

func FuzzUnpack(f *testing.F) {
	f.Add(noise(100))
	f.Add([]byte("\x00\x10\x00\x00\x00\x61\x00\x00"))
	f.Fuzz(func(t *testing.T, packed []byte) {
		for _, method := range []string{"-lh1-", "-lh5-", "-lh7-"} {
			requireSound(t, member(method, "f", 0, packed, make([]byte, 2000)))
		}
	})
}
