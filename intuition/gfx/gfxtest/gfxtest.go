// Package gfxtest compares pictures with those stored in a test's testdata.
package gfxtest

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

// Match fails the test unless got has the colours of testdata/NAME.png in every
// pixel. A picture that differs is left beside it as NAME.got.png, to look at.
// With LORRAINE_UPDATE=1 in the environment it becomes the stored one instead.
func Match(t testing.TB, name string, got image.Image) {
	t.Helper()
	stored := filepath.Join("testdata", name+".png")
	differing := filepath.Join("testdata", name+".got.png")
	if err := os.Remove(differing); !errors.Is(err, fs.ErrNotExist) {
		require.NoError(t, err)
	}
	want, err := read(stored)
	if err == nil && Equal(want, got) {
		return
	}
	if os.Getenv("LORRAINE_UPDATE") == "1" {
		write(t, stored, got)
		return
	}
	write(t, differing, got)
	require.NoError(t, err, "look at %s, then store it with LORRAINE_UPDATE=1", differing)
	t.Errorf("%s differs from %s", differing, stored)
}

// Equal reports whether two pictures have the same size and colours.
func Equal(a, b image.Image) bool {
	if a.Bounds() != b.Bounds() {
		return false
	}
	p, indexed := a.(*image.Paletted)
	q, alsoIndexed := b.(*image.Paletted)
	if indexed && alsoIndexed {
		return equalIndexed(p, q)
	}
	for y := a.Bounds().Min.Y; y < a.Bounds().Max.Y; y++ {
		for x := a.Bounds().Min.X; x < a.Bounds().Max.X; x++ {
			if !same(a.At(x, y), b.At(x, y)) {
				return false
			}
		}
	}
	return true
}

func equalIndexed(p, q *image.Paletted) bool {
	var checked [256][256]bool
	for y := range p.Rect.Dy() {
		for x, i := range p.Pix[y*p.Stride:][:p.Rect.Dx()] {
			j := q.Pix[y*q.Stride+x]
			if !checked[i][j] && !same(p.Palette[i], q.Palette[j]) {
				return false
			}
			checked[i][j] = true
		}
	}
	return true
}

func same(c, d color.Color) bool { return color.RGBAModel.Convert(c) == color.RGBAModel.Convert(d) }

func read(path string) (image.Image, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return png.Decode(bytes.NewReader(data))
}

func write(t testing.TB, path string, picture image.Image) {
	t.Helper()
	var data bytes.Buffer
	require.NoError(t, png.Encode(&data, picture))
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
	require.NoError(t, os.WriteFile(path, data.Bytes(), 0o644))
}
