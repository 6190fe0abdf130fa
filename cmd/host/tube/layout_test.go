package tube

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
)

func TestPlace(t *testing.T) {
	pal, ntsc := screen(intuition.PAL, hires), screen(intuition.NTSC, hires)
	short := blank(intuition.PAL, laced, image.Pt(640, 400))
	for name, c := range map[string]struct {
		picture *intuition.Picture
		room    image.Point
		scale   apps.Scale
		want    image.Rectangle
	}{
		"fit":                {pal, fullHD, apps.ScaleFit, gfx.Box(285, 0, 1350, 1080)},
		"fit lores":          {screen(intuition.PAL, lores), fullHD, apps.ScaleFit, gfx.Box(285, 0, 1350, 1080)},
		"fit NTSC":           {ntsc, fullHD, apps.ScaleFit, gfx.Box(229, 0, 1462, 1080)},
		"fit a tall room":    {pal, image.Pt(1080, 1920), apps.ScaleFit, gfx.Box(0, 528, 1080, 864)},
		"fit a short screen": {short, fullHD, apps.ScaleFit, gfx.Box(96, 0, 1728, 1080)},
		"centre a short one": {short, image.Pt(1280, 1024), apps.ScaleFit, gfx.Box(0, 112, 1280, 800)},
		"integer":            {pal, ultraHD, apps.ScaleInteger, gfx.Box(640, 56, 2560, 2048)},
		"integer NTSC":       {ntsc, fullHD, apps.ScaleInteger, gfx.Box(320, 67, 1280, 945)},
		"one":                {pal, fullHD, 1, gfx.Box(640, 284, 640, 512)},
		"too large":          {pal, fullHD, 5, gfx.Box(320, 28, 1280, 1024)},
		"too small a room":   {pal, image.Pt(320, 300), apps.ScaleInteger, gfx.Box(0, 22, 320, 256)},
	} {
		assert.Equal(t, c.want, Place(c.picture, c.room, c.scale).Picture, name)
	}
}

func TestRoom(t *testing.T) {
	laptop := image.Pt(1800, 1000)
	assert.Equal(t, image.Pt(960, 768), Room(intuition.PAL, apps.ScaleFit, laptop))
	assert.Equal(t, image.Pt(640, 512), Room(intuition.PAL, apps.ScaleInteger, laptop))
	assert.Equal(t, image.Pt(1280, 945), Room(intuition.NTSC, apps.ScaleInteger, laptop))
	assert.Equal(t, image.Pt(1920, 1536), Room(intuition.PAL, 3, ultraHD))
	assert.Equal(t, image.Pt(1280, 1024), Room(intuition.PAL, 3, fullHD), "no larger than the desktop")
	assert.Equal(t, image.Pt(640, 512), Room(intuition.PAL, apps.ScaleFit, image.Pt(100, 100)), "never below one")
}

// Whatever the size, a click goes to the pixel that gives the clicked one most
// of its colour.
func TestAClickLandsOnThePixelThatShows(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := smallPicture(t)
		room := image.Pt(rapid.IntRange(64, 300).Draw(t, "width"), rapid.IntRange(64, 300).Draw(t, "height"))
		l := Place(p, room, anyScale(t))
		click := image.Pt(
			rapid.IntRange(l.Picture.Min.X, l.Picture.Max.X-1).Draw(t, "x"),
			rapid.IntRange(l.Picture.Min.Y, l.Picture.Max.Y-1).Draw(t, "y"))
		dot := l.Dot(click)
		p.Palette[blue], p.Border = 0, 0
		for _, stripe := range []image.Rectangle{gfx.Box(dot.X/p.Dot.X, 0, 1, p.Size.Y), gfx.Box(0, dot.Y/p.Dot.Y, p.Size.X, 1)} {
			clear(p.Pix)
			fill(p, stripe, white)
			var tube Tube
			tube.Show(p, l, false)
			require.GreaterOrEqual(t, tube.at(click.X, click.Y).light().g, int32(255*255*48/100))
		}
	})
}

func TestAClickInTheBorderGoesToTheNearestDot(t *testing.T) {
	l := Place(blank(intuition.PAL, laced, image.Pt(640, 400)), fullHD, 1)
	assert.Equal(t, image.Pt(0, 0), l.Dot(image.Pt(-50, 3)))
	assert.Equal(t, image.Pt(639, 399), l.Dot(fullHD))
	assert.Equal(t, image.Pt(320, 399), l.Dot(image.Pt(960, 1000)))
}

// smallPicture stands for a real one where a test needs hundreds.
func smallPicture(t *rapid.T) *intuition.Picture {
	standard := rapid.SampledFrom([]intuition.Standard{intuition.PAL, intuition.NTSC}).Draw(t, "standard")
	dot := rapid.SampledFrom([]image.Point{lores, hires, laced}).Draw(t, "dot")
	return blank(standard, dot, image.Pt(64, rapid.SampledFrom([]int{40, 52}).Draw(t, "lines")))
}

func anyScale(t *rapid.T) apps.Scale { return apps.Scale(rapid.IntRange(-1, 3).Draw(t, "scale")) }
