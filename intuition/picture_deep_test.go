package intuition_test

import (
	"image"
	"image/color"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/gfx/gfxtest"
	"github.com/lorraine/lorraine/intuition/look"
)

// gradient returns an image in which no two pixels are alike.
func gradient(width, height int) *gfx.Image {
	m := &gfx.Image{Size: image.Pt(width, height)}
	for i := range width * height {
		m.Colors = append(m.Colors, color.RGBA{uint8(i), uint8(i >> 8), uint8(i >> 16), 0xFF})
	}
	return m
}

func TestAScreenWithExactColoursStaysIndexed(t *testing.T) {
	r, grey := newRig(t, look.V20()), color.RGBA{0x95, 0x96, 0x97, 0xFF}
	s := r.screen(intuition.NewScreen{Depth: 1, Palette: gfx.Palette{0, 0x123}})
	assert.Empty(t, r.Picture().Colors)
	s.SetColors([]color.RGBA{grey})
	p := r.Picture()
	assert.Equal(t, gfx.Palette{0x999, 0x123}, p.Palette)
	assert.Equal(t, grey, p.BorderColor)
	assert.Equal(t, color.Palette{grey, gfx.Color(0x123).Wide()}, p.Image().ColorModel())
	assert.Equal(t, []color.RGBA{grey, gfx.Color(0x123).Wide()}, p.Front.Exact().Colors)

	s.SetPalette(gfx.Palette{0x888})
	assert.Empty(t, r.Picture().Colors)
	assert.Nil(t, r.Picture().Front.Exact())
}

func TestAnImageShowsThroughPenZero(t *testing.T) {
	r, m := newRig(t, look.V20()), gradient(400, 300)
	s := r.screen(intuition.NewScreen{Depth: 1, NoBar: true, Palette: gfx.Palette{0x00F, 0xF00}})
	s.SetImage(m, image.Pt(-30, 2))
	p := r.Picture()
	assert.Equal(t, []color.RGBA{gfx.Color(0x00F).Wide(), m.At(30, 0), m.At(349, 253)}, []color.RGBA{p.RGB[320], p.RGB[2*320], p.RGB[len(p.RGB)-1]})
	assert.True(t, gfxtest.Equal(m.Standard(), p.Image()), "alone, it is the whole picture")

	var pointed intuition.Picture
	p.WithPointer(&pointed)
	assert.Contains(t, pointed.RGB, p.Pointer.Colors[0].Wide())
	assert.NotContains(t, p.RGB, p.Pointer.Colors[0].Wide())
	assert.Equal(t, s.Bounds(), pointed.Image().Bounds())

	r.open(intuition.NewWindow{Screen: s, Box: gfx.Box(10, 10, 5, 5), Flags: intuition.Borderless}).Canvas().Plot(0, 0, 1)
	shown := r.Picture().Image()
	assert.Equal(t, s.Bounds(), shown.Bounds())
	assert.Equal(t, []color.Color{gfx.Color(0xF00).Wide(), m.At(41, 8)}, []color.Color{shown.At(10, 10), shown.At(11, 10)})
}

func TestAnImageShowsBehindAnotherScreen(t *testing.T) {
	r, m := newRig(t, look.V20()), gradient(320, 256)
	r.screen(intuition.NewScreen{Depth: 1, NoBar: true}).SetImage(m, image.Point{})
	front := r.screen(intuition.NewScreen{Mode: intuition.Hires, Depth: 1, NoBar: true, Palette: gfx.Palette{0x0F0}})
	front.Float(gfx.Box(0, 0, 8, 8))
	shown := r.Picture().Image()
	assert.Equal(t, []color.Color{gfx.Color(0x0F0).Wide(), m.At(4, 7), m.At(4, 7)}, []color.Color{shown.At(7, 7), shown.At(8, 7), shown.At(9, 7)})
}

func TestAnNTSCScreenHasItsOwnShape(t *testing.T) {
	r := newRig(t, look.V20())
	r.screen(intuition.NewScreen{Depth: 1, Height: 200, NTSC: true})
	assert.Equal(t, image.Pt(44, 52), r.Picture().Aspect)
}
