package gfx_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/intuition/gfx"
	romsfree "github.com/lorraine/lorraine/roms-free"
)

func show(b *gfx.Bitmap) string {
	var text strings.Builder
	for y := range b.Bounds().Dy() {
		for _, pen := range b.Row(y) {
			text.WriteByte(".#o+"[pen])
		}
		text.WriteByte('\n')
	}
	return text.String()
}

func Example() {
	b := gfx.NewBitmap(16, 6, 2)
	rp := b.RastPort(romsfree.Plain())
	rp.Bevel(b.Bounds(), 2, 2, 1)
	rp.Ellipse(gfx.Box(4, 1, 8, 4), 3)
	fmt.Print(show(b))
	// Output:
	// ooooooooooooooo#
	// oo...++++++...##
	// oo..++++++++..##
	// oo..++++++++..##
	// oo...++++++...##
	// o###############
}

func TestLinesAndPatterns(t *testing.T) {
	b := gfx.NewBitmap(8, 4, 2)
	rp := b.RastPort(nil)
	rp.Stipple(gfx.Box(0, 2, 8, 2), gfx.Ghost, 2)
	rp.Line(image.Pt(7, 0), image.Pt(0, 1), 1)
	rp.Complement(gfx.Box(0, 0, 1, 4))
	assert.Equal(t, "+...####\no###....\n#...o...\n+.o...o.\n", show(b))
}

// Whatever is drawn through a moved and clipped port must be what an unclipped
// one draws, inside the clip, and nothing outside it.
func TestClippingOnlyHides(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	point := func() image.Point { return image.Pt(random.IntN(70)-15, random.IntN(50)-15) }
	source := gfx.NewBitmap(20, 12, 5)
	source.RastPort(romsfree.Serif()).TextOn(image.Pt(1, 1), "ab", 29, 2)
	for range 2000 {
		p, q, origin, pen := point(), point(), point().Div(3), gfx.Pen(random.IntN(8))
		r := image.Rectangle{Min: p, Max: q}.Canon()
		draw := []func(gfx.RastPort){
			func(rp gfx.RastPort) { rp.Fill(r, pen) },
			func(rp gfx.RastPort) { rp.Line(p, q, pen) },
			func(rp gfx.RastPort) { rp.Ellipse(r, pen) },
			func(rp gfx.RastPort) { rp.Bevel(r, 2, pen, 1) },
			func(rp gfx.RastPort) { rp.ComplementOutline(r, 2, 1) },
			func(rp gfx.RastPort) { rp.Stipple(r, gfx.Ghost, pen) },
			func(rp gfx.RastPort) { rp.Text(p, "Zoë", pen) },
			func(rp gfx.RastPort) { rp.BigText(p, "W", image.Pt(3, 2), pen) },
			func(rp gfx.RastPort) { rp.Blit(p, source) },
			func(rp gfx.RastPort) { rp.Art(p, romsfree.Hand(), [4]gfx.Pen{gfx.Clear, 1, 2, pen}) },
		}[random.IntN(10)]

		const margin = 40
		whole, clipped := gfx.NewBitmap(140, 120, 2), gfx.NewBitmap(40, 24, 2)
		clip := image.Rectangle{Min: point(), Max: point()}.Canon()
		draw(whole.RastPort(romsfree.Plain()).Offset(origin.Add(image.Pt(margin, margin))))
		draw(clipped.RastPort(romsfree.Plain()).Clip(clip).Offset(origin))
		damage := clipped.TakeDamage()
		for y := range 24 {
			for x := range 40 {
				want := whole.At(x+margin, y+margin)
				if !image.Pt(x, y).In(clip) {
					want = 0
				}
				if got := clipped.At(x, y); got != want || got > 3 || got != 0 && !image.Pt(x, y).In(damage) {
					require.Fail(t, "wrong pixel", "%d at %d %d, want %d; damage %v", got, x, y, want, damage)
				}
			}
		}
	}
}

func TestABitmapKnowsWhatCanBeRead(t *testing.T) {
	b := gfx.NewBitmap(80, 20, 2)
	read := func() (text string) {
		for letter := range b.Letters() {
			text += string(letter.Char)
		}
		return text
	}
	rp := b.RastPort(romsfree.TextMode())
	rp.Text(image.Pt(1, 1), "Hello", 2)
	rp.Text(image.Pt(0, 0), "Hello│", 1)
	assert.Equal(t, "Hello", read(), "a shadow and a border are no text")
	rp.Fill(gfx.Box(8, 0, 16, 8), 0)
	assert.Equal(t, "Hlo", read())
	rp.Complement(b.Bounds())
	rp.TextOn(image.Pt(0, 0), "Sa", 1, 0)
	assert.Equal(t, "Salo", read())
}

func TestWrap(t *testing.T) {
	assert.Equal(t, []string{"one two", "three", "", "  indent", "unbreaka", "ble word"},
		gfx.Wrap("one two  three\n\n  indent\nunbreakable word", 8))
}

func TestColor(t *testing.T) {
	c := gfx.RGB(0, 5, 10)
	assert.Equal(t, "05A", c.String())
	assert.Equal(t, "{0 85 170 255}", fmt.Sprint(c.Wide()))
}
