package tube

import (
	"fmt"
	"hash/fnv"
	"image"
	"image/color"
	"image/draw"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/gfx/gfxtest"
)

func shown(p *intuition.Picture, room image.Point, scale apps.Scale, crt bool) *Tube {
	t := new(Tube)
	t.Show(p, Place(p, room, scale), crt)
	return t
}

func TestAWholeScaleRepeatsPixelsInsideTheBorder(t *testing.T) {
	p := lettered(screen(intuition.PAL, hires))
	p.Border = 0x123
	tube := shown(p, fullHD, apps.ScaleInteger, false)
	want := slices.Repeat([]Pixel{0x112233}, fullHD.X*fullHD.Y)
	for y := range 1024 {
		for x := range 1280 {
			want[(y+28)*fullHD.X+x+320] = pixelOf(p.Palette[p.Pix[y/4*640+x/2]].Wide())
		}
	}
	assert.True(t, slices.Equal(want, tube.Pix))
}

// Shimmer is a thin line that changes its weight as it moves.
func TestALineGivesTheSameLightWhereverItIs(t *testing.T) {
	p := blank(intuition.NTSC, hires, image.Pt(64, 40))
	p.Palette[blue], p.Border = 0, 0
	for _, width := range []int{75, 96, 135, 146, 293} {
		var upright, level []float64
		weigh := func(line image.Rectangle) (sum float64) {
			clear(p.Pix)
			fill(p, line, white)
			for _, pixel := range shown(p, image.Pt(width, width), apps.ScaleFit, false).Pix {
				sum += float64(pixel.light().g)
			}
			return sum
		}
		for i := range 20 {
			upright, level = append(upright, weigh(gfx.Box(i, 0, 1, 20))), append(level, weigh(gfx.Box(0, i, 64, 1)))
		}
		assert.InEpsilon(t, slices.Max(upright), slices.Min(upright), 0.02, "upright at %d", width)
		assert.InEpsilon(t, slices.Max(level), slices.Min(level), 0.02, "level at %d", width)
	}
}

func TestPaintingWhatChangedEqualsPaintingAll(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var tube Tube
		var uploaded []Pixel // kept up to date by the damage alone
		p, room, scale, crt := smallPicture(t), image.Pt(150, 130), apps.ScaleFit, rapid.Bool().Draw(t, "crt")
		number := func(low, high int) int { return rapid.IntRange(low, high).Draw(t, "number") }
		for range 8 {
			switch number(0, 11) {
			case 0:
				p = smallPicture(t)
			case 1:
				room = image.Pt(number(1, 300), number(1, 300))
			case 2:
				scale = anyScale(t)
			case 3:
				crt = !crt
			case 4:
				p.Palette[number(0, grey)] = gfx.Color(number(0, 0xFFF))
			case 5:
				p.Border = gfx.Color(number(0, 0xFFF))
			}
			for range number(0, 3) {
				fill(p, gfx.Box(number(-2, p.Size.X), number(-2, p.Size.Y), number(1, 9), number(1, 5)), uint8(number(0, grey)))
			}
			uploaded = sized(uploaded, room.X*room.Y)
			for _, r := range tube.Show(p, Place(p, room, scale), crt) {
				for y := r.Min.Y; y < r.Max.Y; y++ {
					copy(uploaded[y*room.X+r.Min.X:], tube.row(y, r))
				}
			}
			require.True(t, slices.Equal(shown(p, room, scale, crt).Pix, uploaded))
		}
	})
}

func TestOnlyWhatChangedIsPainted(t *testing.T) {
	for _, crt := range []bool{false, true} {
		p := screen(intuition.PAL, hires)
		tube := shown(p, image.Pt(960, 768), apps.ScaleFit, crt)
		l := tube.setting.Layout
		assert.Empty(t, tube.Show(p, l, crt))

		fill(p, gfx.Box(10, 10, 22, 11), orange)
		fill(p, gfx.Box(600, 200, 22, 11), orange)
		damage := tube.Show(p, l, crt)
		require.Len(t, damage, 2)
		for _, r := range damage {
			assert.Less(t, r.Dx()*r.Dy(), 60*60)
		}
		assert.Zero(t, testing.AllocsPerRun(5, func() {
			p.Pix[0] ^= 1
			tube.Show(p, l, crt)
		}))
	}
}

// rowLight returns the mean light of each row of a grey strip under the CRT look,
// as a share of the grey's own.
func rowLight(dot image.Point, rows int) []float64 {
	p := blank(intuition.PAL, dot, image.Pt(16, 512))
	fill(p, image.Rectangle{Max: p.Size}, grey)
	p.Border = p.Palette[grey]
	const width = 80
	tube, shares := shown(p, image.Pt(width, rows), apps.ScaleFit, true), make([]float64, rows)
	for i, pixel := range tube.Pix {
		l := pixel.light()
		shares[i/width] += float64(l.r+l.g+l.b) / (3 * width * 0xAA * 0xAA)
	}
	return shares
}

func TestScanlinesAreEvenAtAnyHeight(t *testing.T) {
	for _, rows := range []int{512, 720, 768, 900, 1024, 1080, 1200, 1440, 2160} {
		shares := rowLight(hires, rows)
		assert.Less(t, slices.Min(shares), 0.7*slices.Max(shares), "they show at %d", rows)

		// Moiré is what is left when the eye blurs them over a few lines.
		blurred := shares
		for range 3 {
			blurred = boxBlur(blurred, rows/64)
		}
		assert.InEpsilon(t, slices.Max(blurred), slices.Min(blurred), 0.02, "no bands at %d", rows)
		assert.InDelta(t, 0.9, blurred[0], 0.1, "little light is lost at %d", rows)
	}
}

func TestScanlinesFadeWhereTheyWouldBeat(t *testing.T) {
	shares := rowLight(laced, 1080)
	assert.InEpsilon(t, slices.Max(shares), slices.Min(shares), 0.04)
}

func boxBlur(values []float64, width int) []float64 {
	blurred := make([]float64, len(values)-width)
	for i := range blurred {
		for _, v := range values[i:][:width] {
			blurred[i] += v / float64(width)
		}
	}
	return blurred
}

func TestGlowIsSlightAndNear(t *testing.T) {
	p := blank(intuition.PAL, hires, image.Pt(64, 64))
	p.Palette[blue], p.Border = 0, 0
	fill(p, gfx.Box(0, 0, 32, 32), white)
	tube := shown(p, image.Pt(192, 192), 3, true)
	_, near, _ := tube.at(3*34, 99).levels()
	assert.InDelta(t, 25, near, 15)
	assert.Zero(t, tube.at(3*40, 99))
}

// The corner of a picture at the sizes that it has on real monitors.
func TestStoredCRT(t *testing.T) {
	p := lettered(blank(intuition.PAL, hires, image.Pt(96, 64)))
	for name, room := range map[string]image.Point{"crt-1080p": {220, 135}, "crt-4k": {440, 270}} {
		gfxtest.Match(t, name, shown(p, room, apps.ScaleFit, true).image())
	}
}

func TestAspect(t *testing.T) {
	for _, dot := range []image.Point{lores, hires, laced} {
		p := lettered(screen(intuition.PAL, dot))
		want := image.NewRGBA(image.Rect(0, 0, 640, 512))
		for i, pen := range p.Pix {
			pixel := gfx.Box(i%p.Size.X*dot.X, i/p.Size.X*dot.Y, dot.X, dot.Y)
			draw.Draw(want, pixel, image.NewUniform(p.Palette[pen].Wide()), image.Point{}, draw.Src)
		}
		assert.True(t, gfxtest.Equal(want, Aspect(p)), "dots of %v", dot)
	}
	assert.Equal(t, image.Rect(0, 0, 640, 473), Aspect(screen(intuition.NTSC, hires)).Bounds())
	assert.Equal(t, image.Rect(0, 0, 640, 400), Aspect(blank(intuition.PAL, laced, image.Pt(640, 400))).Bounds())
}

func TestScreenshotsAreTheSameOnEveryProcessor(t *testing.T) {
	describe := func(m image.Image) string {
		rgba, ok := m.(*image.RGBA)
		require.True(t, ok)
		h := fnv.New64a()
		h.Write(rgba.Pix)
		return fmt.Sprintf("%v %016x", m.Bounds().Size(), h.Sum64())
	}
	ntsc := lettered(screen(intuition.NTSC, hires))
	assert.Equal(t, "(640,473) 3e360334d7a360ad", describe(Aspect(ntsc)))
	assert.Equal(t, "(1920,1418) 060a94cc1254ab24", describe(CRT(ntsc)))
	assert.Equal(t, "(1920,1536) fc734761669b5f93", describe(CRT(lettered(screen(intuition.PAL, lores)))))
}

func TestCaption(t *testing.T) {
	c := NewCaption("F11 or Alt+Enter leaves fullscreen", fullHD)
	assert.Equal(t, gfx.Box(528, 959, 864, 54), c.Place)
	m := image.NewRGBA(image.Rectangle{Max: c.Size})
	for i, pixel := range c.Pix {
		r, g, b := pixel.levels()
		m.SetRGBA(i%c.Size.X, i/c.Size.X, color.RGBA{r, g, b, 0xFF})
	}
	gfxtest.Match(t, "caption", m)
}

func TestALongCaptionStaysInTheRoom(t *testing.T) {
	for _, room := range []image.Point{{320, 236}, {640, 512}, {500, 1900}, ultraHD} {
		c := NewCaption("Saved "+strings.Repeat("/folder", 500), room)
		assert.True(t, c.Place.In(image.Rectangle{Max: room}), "%v in %v", c.Place, room)
		assert.Len(t, c.Pix, c.Size.X*c.Size.Y)
	}
}
