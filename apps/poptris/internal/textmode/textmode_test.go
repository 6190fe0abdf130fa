package textmode

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/lorraine/lorraine/intuition/gfx"
)

func lines(p *Page) (text []string) {
	for y := range p.size.Y {
		var line []rune
		for _, c := range p.row(p.Bounds(), y) {
			line = append(line, c.Char)
		}
		text = append(text, string(line))
	}
	return text
}

func TestRulesJoinTheFrameAndEachOther(t *testing.T) {
	p, pair := NewPage(image.Pt(7, 5)), On(White, Blue)
	p.Frame(p.Bounds(), Double, pair)
	p.Down(gfx.Box(3, 1, 1, 3), pair)
	p.Across(gfx.Box(1, 2, 2, 1), pair)
	p.Across(gfx.Box(4, 2, 2, 1), pair)
	p.Print(image.Pt(5, 3), "cut off", pair)
	assert.Equal(t, []string{
		"╔══╤══╗",
		"║  │  ║",
		"╟──┼──╢",
		"║  │ cu",
		"╚══╧══╝",
	}, lines(p))
}

func TestShadowDimsTwoColumnsAndARow(t *testing.T) {
	p := NewPage(image.Pt(6, 4))
	p.Fill(p.Bounds(), 'x', On(White, Blue))
	p.Shadow(gfx.Box(0, 0, 3, 2))
	for y, row := range []string{"......", "...##.", "..###.", "......"} {
		for x, mark := range row {
			assert.Equal(t, mark == '#', p.At(image.Pt(x, y)) == Cell{Char: 'x', Pair: On(DarkGrey, Black)}, "%d, %d", x, y)
		}
	}
}

func TestShowDrawsOnlyWhatChanged(t *testing.T) {
	p, bitmap := NewPage(image.Pt(4, 3)), gfx.NewBitmap(32, 24, 4)
	show := func() image.Rectangle {
		p.Show(bitmap.RastPort(nil))
		return bitmap.TakeDamage()
	}
	p.Fill(p.Bounds(), '░', On(White, Blue))
	assert.Equal(t, bitmap.Bounds(), show())
	p.Fill(p.Bounds(), '░', On(White, Blue))
	assert.Empty(t, show())
	p.Print(image.Pt(2, 1), "A", On(White, Blue))
	assert.Equal(t, gfx.Box(16, 8, 8, 8), show())
}

func TestAnOrnamentLooksLikeTextButIsNotRead(t *testing.T) {
	p, bitmap := NewPage(image.Pt(2, 1)), gfx.NewBitmap(16, 8, 4)
	p.Set(image.Pt(0, 0), Cell{Char: '[', Pair: On(Yellow, Red)})
	p.Set(image.Pt(1, 0), Cell{Char: '[', Pair: On(Yellow, Red), Ornament: true})
	p.Show(bitmap.RastPort(nil))
	for y := range 8 {
		assert.Equal(t, bitmap.Row(y)[:8], bitmap.Row(y)[8:])
	}
	read := ""
	for letter := range bitmap.Letters() {
		read += string(letter.Char)
	}
	assert.Equal(t, "[", read)
}
