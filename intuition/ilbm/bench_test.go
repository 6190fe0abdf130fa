package ilbm_test

import (
	"bytes"
	"cmp"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/intuition/ilbm"
)

// BenchmarkReferee decodes the real pictures in the folder shared/amiga-files beside
// the project, or in $LORRAINE_SHARED/amiga-files, and counts the pixels in which
// ilbmtoppm differs. It may differ only in the two ways of TestAsTheChipsDo.
func BenchmarkReferee(b *testing.B) {
	names, err := filepath.Glob(filepath.Join(cmp.Or(os.Getenv("LORRAINE_SHARED"), "../../../shared"), "amiga-files", "ilbm", "*"))
	require.NoError(b, err)
	require.NotEmpty(b, names)
	for _, name := range names {
		b.Run(filepath.Base(name), func(b *testing.B) {
			data, err := os.ReadFile(name)
			require.NoError(b, err)
			var p ilbm.Picture
			for b.Loop() {
				p = decode(b, data)
			}
			theirs, err := exec.Command("ilbmtoppm", "-adjustcolors", name).Output()
			if exit := new(exec.ExitError); errors.As(err, &exit) {
				b.ReportMetric(1, "refused-by-referee")
				return
			}
			require.NoError(b, err)
			b.ReportMetric(float64(countDiffering(b, p, theirs)), "pixels-differ")
		})
	}
}

func countDiffering(b *testing.B, p ilbm.Picture, theirs []byte) (differing int) {
	ours, width := ppm(p.Image), p.Image.Size.X
	require.Len(b, theirs, len(ours))
	start := len(ours) - 3*width*p.Image.Size.Y
	agreed := false // since the row began
	for i := range width * p.Image.Size.Y {
		same := bytes.Equal(ours[start+3*i:][:3], theirs[start+3*i:][:3])
		agreed = same || agreed && i%width > 0
		if !same {
			differing++
			require.True(b, p.Mode&ham != 0 && !agreed || p.Mode&halfBrite != 0 && p.Image.Pens[i] >= 32, "pixel %d", i)
		}
	}
	return differing
}
