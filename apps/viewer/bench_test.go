package viewer_test

import (
	"bytes"
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/paula/svx"
)

// BenchmarkRealFiles shows each real picture, icon, text and sample in the folder
// shared/amiga-files beside the project, or in $LORRAINE_SHARED/amiga-files. A
// sample must be what sox reads.
func BenchmarkRealFiles(b *testing.B) {
	for folder, kinds := range map[string][]string{"ilbm": {"picture"}, "icons": {"icon"}, "text": {"text", "guide"}, "8svx": {"sample"}} {
		b.Run(folder, func(b *testing.B) {
			names, err := filepath.Glob(filepath.Join(cmp.Or(os.Getenv("LORRAINE_SHARED"), "../../../shared"), "amiga-files", folder, "*"))
			require.NoError(b, err)
			require.NotEmpty(b, names)
			for b.Loop() {
				for _, name := range names {
					data, err := os.ReadFile(name)
					require.NoError(b, err)
					require.Contains(b, kinds, stateOf(show(b, data)).Kind, name)
					if folder == "8svx" {
						requireSoxAgrees(b, name, data)
					}
				}
			}
			b.ReportMetric(float64(len(names)), "files")
		})
	}
}

func requireSoxAgrees(b *testing.B, name string, data []byte) {
	theirs, err := exec.Command("sox", "-t", "8svx", name, "-t", "s8", "-").Output()
	require.NoError(b, err, name)
	voice, err := svx.Read(bytes.NewReader(data))
	require.NoError(b, err)
	var ours []byte
	for i, track := range voice.Tracks {
		var samples []int8
		for _, octave := range track {
			samples = slices.Concat(samples, octave.OneShot, octave.Repeat, octave.Tail)
		}
		if i == 0 {
			ours = make([]byte, len(samples)*len(voice.Tracks))
		}
		for n, s := range samples {
			ours[n*len(voice.Tracks)+i] = byte(s)
		}
	}
	if voice.Missing > 0 && len(theirs) > 0 { // sox drops the last buffer of a file that is cut short
		ours = ours[:min(len(theirs), len(ours))]
	}
	require.True(b, bytes.Equal(theirs, ours), "%s: sox reads %d samples, and we %d", name, len(theirs), len(ours))
}
