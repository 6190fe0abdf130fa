package media_test

import (
	"archive/zip"
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/charmap"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dos/media"
	"github.com/lorraine/lorraine/apps/workbench"
)

// realFiles lists a folder of shared/amiga-files beside the project, or of
// $LORRAINE_SHARED/amiga-files.
func realFiles(b *testing.B, folder string) []string {
	shared, err := filepath.Abs(cmp.Or(os.Getenv("LORRAINE_SHARED"), "../../../../shared"))
	require.NoError(b, err)
	names, err := filepath.Glob(filepath.Join(shared, "amiga-files", folder, "*"))
	require.NoError(b, err)
	require.NotEmpty(b, names)
	return names
}

// BenchmarkDiskOnScreen measures from switching on to the first picture: of the
// Workbench alone, and with each real floppy's window open.
func BenchmarkDiskOnScreen(b *testing.B) {
	measure := func(name string, config apps.Config, program apps.Program) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				m := apps.New(config, program)
				m.Step()
				m.Picture().Image()
				require.NoError(b, m.Err())
				m.Close()
			}
		})
	}
	measure("empty", apps.Config{}, workbench.Program())
	for _, name := range realFiles(b, "adf") {
		data, err := os.ReadFile(name)
		require.NoError(b, err)
		measure(filepath.Base(name), apps.Config{Drives: [4]apps.DiskImage{{Name: name, Data: data}}}, workbench.Show("DF0:"))
	}
}

// BenchmarkReferees reads the real disks and archives. Each file that unadf or
// lhasa finds must have the same bytes here.
func BenchmarkReferees(b *testing.B) {
	for folder, referee := range map[string][]string{"adf": {"unadf"}, "lha": {"lhasa", "xq"}} {
		for _, name := range realFiles(b, folder) {
			b.Run(filepath.Base(name), func(b *testing.B) {
				data, err := os.ReadFile(name)
				require.NoError(b, err)
				dir := b.TempDir()
				run(b, dir, referee[0], append(referee[1:len(referee):len(referee)], name)...)
				theirs := readHost(b, dir)
				var ours contents
				for b.Loop() {
					ours = read(b, open(b, data))
				}
				for path, content := range theirs {
					require.Contains(b, ours, path)
					require.Equal(b, content, ours[path], path)
				}
				requireHolds(b, open(b, data), ours)
				b.ReportMetric(float64(len(theirs)), "files-agree")
				b.ReportMetric(float64(len(ours)-len(theirs)), "files-more")
			})
		}
	}
}

// readHost reads a folder whose names may be Latin-1.
func readHost(b *testing.B, dir string) contents {
	all := contents{}
	require.NoError(b, filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(path)
		if !utf8.ValidString(path) {
			path, _ = charmap.ISO8859_1.NewDecoder().String(path)
		}
		all[strings.TrimPrefix(path, dir+"/")] = string(data)
		return err
	}))
	require.NotEmpty(b, all)
	return all
}

// BenchmarkRefusal measures the time and all the memory that it takes to refuse.
func BenchmarkRefusal(b *testing.B) {
	manyInZip := func(n int) []byte {
		var data bytes.Buffer
		archive := zip.NewWriter(&data)
		for i := range n {
			_, err := archive.CreateHeader(&zip.FileHeader{Name: fmt.Sprint(i)})
			require.NoError(b, err)
		}
		require.NoError(b, archive.Close())
		return data.Bytes()
	}
	for name, data := range map[string][]byte{
		"zip-size":     zipOf(b, "zeros", strings.Repeat("\x00", 200<<20)),
		"zip-200000":   manyInZip(200_000),
		"zip-1000000":  manyInZip(1_000_000),
		"lha-1000000":  bytes.Repeat(stored("a", ""), 1_000_000),
		"lha-far-down": bytes.Repeat(stored(strings.Repeat("d/", 64)+"f", ""), 60_000),
		"adz-size":     gzipped(b, make([]byte, 200<<20)),
	} {
		b.Run(name, func(b *testing.B) {
			runtime.GC()
			b.ReportAllocs()
			for b.Loop() {
				_, err := media.Open(name, data)
				require.ErrorContains(b, err, "limit")
			}
		})
	}
}
