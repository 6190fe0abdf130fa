package viewer_test

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/viewer"
	"github.com/lorraine/lorraine/cmd/host/hosttest"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/ilbm"
)

// stripes returns an image of 256 colours whose top row counts the pens.
func stripes(width, height int) *gfx.Image {
	m := &gfx.Image{Size: image.Pt(width, height)}
	for pen := range 256 {
		m.Colors = append(m.Colors, color.RGBA{uint8(pen), uint8(3 * pen), 7, 0xFF})
	}
	for i := range width * height {
		m.Pens = append(m.Pens, uint8(i%width+i/width*7))
	}
	return m
}

// picture returns an ILBM whose pens 1 to 4 cycle up ten times a second, and 8 to 11 down.
func picture(t testing.TB, m *gfx.Image, mode uint32) []byte {
	var file bytes.Buffer
	require.NoError(t, ilbm.Encode(&file, ilbm.Picture{Image: m, Mode: mode, Aspect: image.Pt(1, 1)}))
	for _, crng := range [][]uint16{{0, 2731, 1, 1<<8 | 4}, {0, 2731, 3, 8<<8 | 11}} {
		file.WriteString("CRNG\x00\x00\x00\x08")
		require.NoError(t, binary.Write(&file, binary.BigEndian, crng))
	}
	return file.Bytes()
}

func TestARawScreenshotIsThePictureAndNothingElse(t *testing.T) {
	deep := &gfx.Image{Size: image.Pt(16, 16), Colors: stripes(1, 1).Colors}
	for _, m := range []*gfx.Image{stripes(15, 9), stripes(320, 256), stripes(701, 300), deep} {
		for _, standard := range []intuition.Standard{intuition.PAL, intuition.NTSC} {
			r := hosttest.Start(t, apps.Config{Standard: standard}, viewer.Show("Title", picture(t, m, ilbm.PAL)))
			assert.True(t, assert.ObjectsAreEqual(m.Standard(), r.Machine().Picture().Image()), "%v", m.Size)
		}
	}
}

func TestAPictureGetsAScreenOfItsModeAndShape(t *testing.T) {
	const hires, lace = uint32(intuition.Hires), uint32(intuition.Lace)
	for _, c := range []struct {
		size           image.Point
		mode           uint32
		screen, aspect image.Point
	}{
		{image.Pt(320, 256), ilbm.PAL, image.Pt(320, 256), image.Pt(44, 44)},
		{image.Pt(320, 200), ilbm.NTSC, image.Pt(320, 200), image.Pt(44, 52)},
		{image.Pt(640, 256), ilbm.PAL | hires, image.Pt(640, 256), image.Pt(22, 44)},
		{image.Pt(320, 580), ilbm.PAL | lace, image.Pt(320, 512), image.Pt(44, 22)},
		{image.Pt(8, 8), ilbm.PAL | hires | lace, image.Pt(640, 400), image.Pt(22, 22)},
	} {
		p := show(t, picture(t, stripes(c.size.X, c.size.Y), c.mode)).Machine().Picture()
		assert.Equal(t, []image.Point{c.screen, c.aspect}, []image.Point{p.Size, p.Aspect})
	}
}

func TestALargePictureScrolls(t *testing.T) {
	m := stripes(700, 600)
	r := show(t, picture(t, m, ilbm.PAL))
	for _, step := range []struct {
		script string
		want   image.Point
	}{
		{"key right down down", image.Pt(16, 32)},
		{"drag 200 100 150 90", image.Pt(66, 42)},
		{"key shift+down", image.Pt(66, 298)},
		{"key alt+right shift+down", image.Pt(380, 344)},
		{"key alt+left alt+up up", image.Pt(0, 0)},
	} {
		r.Run(step.script)
		assert.Equal(t, step.want, image.Pt(stateOf(r).Left, stateOf(r).Top), step.script)
		assert.Equal(t, m.At(step.want.X, step.want.Y), r.Machine().Picture().RGB[0], step.script)
	}
	r.Run("doubleclick 9 9")
	assert.True(t, r.Machine().Done())
}

func TestTabCyclesColours(t *testing.T) {
	r := show(t, picture(t, stripes(320, 200), ilbm.PAL))
	pens := func() (pens []uint8) {
		for _, c := range r.Machine().Picture().RGB[:13] {
			pens = append(pens, c.R)
		}
		return pens
	}
	r.Run("wait 1s")
	still := []uint8{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}
	assert.Equal(t, still, pens())
	r.Run("key tab", "wait 900ms") // nine steps
	assert.Equal(t, []uint8{0, 4, 1, 2, 3, 5, 6, 7, 9, 10, 11, 8, 12}, pens())
	r.Run("menu Project Cycle")
	assert.Equal(t, still, pens())
	assert.False(t, stateOf(r).Cycling)
}
