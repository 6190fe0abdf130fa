package capture_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/cmd/host/capture"
	"github.com/lorraine/lorraine/cmd/host/tube"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/gfx/gfxtest"
	"github.com/lorraine/lorraine/intuition/ilbm"
)

// deepPicture returns a lores picture of so many 24-bit colours, and its dots.
func deepPicture(serial, colors int) (*intuition.Picture, *image.RGBA) {
	p, dots := picture(serial, 256), image.NewRGBA(image.Rect(0, 0, 640, 512))
	p.Colors, p.BorderColor = []color.RGBA{{1, 2, 3, 0xFF}, {4, 5, 6, 0xFF}}, color.RGBA{1, 2, 3, 0xFF}
	for i := range p.Pix {
		n := i * colors / len(p.Pix)
		p.RGB = append(p.RGB, color.RGBA{uint8(n), uint8(n >> 8), uint8(100 + serial), 0xFF})
	}
	for i := range 640 * 512 {
		dots.SetRGBA(i%640, i/640, p.RGB[i/640/2*320+i%640/2])
	}
	p.Front = intuition.Front{Bitmap: gfx.NewBitmap(320, 256, 1), Image: &gfx.Image{Size: p.Size, Colors: p.RGB}}
	return p, dots
}

func TestScreenshotsOfDeepPicturesAreExact(t *testing.T) {
	for colors, indexed := range map[int]bool{256: true, 257: false} {
		p, dots := deepPicture(0, colors)
		got, err := png.Decode(bytes.NewReader(shot(t, p)))
		require.NoError(t, err)
		assert.True(t, gfxtest.Equal(p.Front.Image.Standard(), got))
		_, paletted := got.(*image.Paletted)
		assert.Equal(t, indexed, paletted)
		assert.True(t, gfxtest.Equal(dots, tube.Aspect(p)))

		var file bytes.Buffer
		require.NoError(t, capture.WriteIFF(&file, p, intuition.PAL, capture.Caption{}))
		read, err := ilbm.Decode(file.Bytes())
		require.NoError(t, err)
		assert.True(t, slices.Equal(p.RGB, read.Image.Colors))
	}
}

func TestAGIFOfADeepPictureBecomesExactWhileItStands(t *testing.T) {
	var file bytes.Buffer
	f, err := capture.CreateFilm("-", &file, intuition.PAL, false)
	require.NoError(t, err)
	var wanted []*image.RGBA
	for serial, fields := range []int{2, 50, 1} { // too short for all 2000 colours, long enough, and last
		p, dots := deepPicture(serial, 2000)
		wanted = append(wanted, dots)
		for range fields {
			require.NoError(t, f.Add(p, nil))
		}
	}
	require.NoError(t, f.Commit())
	g, err := gif.DecodeAll(&file)
	require.NoError(t, err)

	canvas, hundredths, exact := image.NewRGBA(wanted[0].Bounds()), 0, map[int]int{}
	for i, frame := range g.Image {
		draw.Draw(canvas, frame.Rect, frame, frame.Rect.Min, draw.Over)
		hundredths += g.Delay[i]
		for serial, dots := range wanted {
			if bytes.Equal(dots.Pix, canvas.Pix) {
				exact[serial] = hundredths
			}
		}
	}
	assert.Equal(t, map[int]int{1: 104, 2: hundredths}, exact, "until when each shows exactly")
}
