package staff

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/gfx/gfxtest"
	romsfree "github.com/lorraine/lorraine/roms-free"
)

const margin = 4

var pens = Pens{Lines: 1, Ink: 1, Sounding: 2}

// everyBar returns all that can be played: each measure, first time and second.
func everyBar(t *testing.T) (bars []waltz.Bar) {
	t.Helper()
	for sum := 2; sum <= 12; sum++ {
		w, err := waltz.ParseDice(strings.Repeat(fmt.Sprint(sum, ","), waltz.Bars))
		require.NoError(t, err)
		for place := range waltz.Places {
			bars = append(bars, w.Bar(place))
		}
	}
	return bars
}

func eachSize(t *testing.T, test func(t *testing.T, z *size)) {
	t.Run("large", func(t *testing.T) { test(t, large()) })
	t.Run("small", func(t *testing.T) { test(t, small()) })
}

func engrave(z *size, bar waltz.Bar, now waltz.Pulses) *gfx.Bitmap {
	paper := gfx.NewBitmap(z.width+2*margin, z.height+2*margin, 2)
	z.drawAlone(paper.RastPort(romsfree.Plain()).Offset(image.Pt(margin, margin)), bar, now, pens)
	return paper
}

func TestEveryBarFitsAndItsHandsKeepApart(t *testing.T) {
	eachSize(t, func(t *testing.T, z *size) {
		for _, bar := range everyBar(t) {
			paper := engrave(z, bar, Silent)
			inked, gap := image.Rectangle{}, 0
			for y := range paper.Bounds().Dy() {
				row := paper.Row(y)
				for x, pen := range row {
					if pen != 0 {
						inked = inked.Union(gfx.Box(x-margin, y-margin, 1, 1))
					}
				}
				between := y-margin > z.treble+outerLine*z.step && y-margin < z.bass-outerLine*z.step
				if between && !slices.Contains(row[z.scaleX(firstNote-accidentalWidth):z.width-z.space], 1) {
					gap++
				}
			}
			assert.True(t, inked.In(gfx.Box(0, 0, z.width, z.height)), "measure %d covers %v", bar.Measure, inked)
			assert.GreaterOrEqual(t, gap, z.step-1, "measure %d", bar.Measure)
		}
	})
}

// Each head is found by its colour, and its pitch is read back off the lines.
func TestEachNoteLightsUpWhereAMusicianWouldLook(t *testing.T) {
	const letters = "CDEFGAB"
	eachSize(t, func(t *testing.T, z *size) {
		for _, bar := range everyBar(t) {
			for _, n := range bar.Notes {
				paper, name := engrave(z, bar, n.Onset), n.Pitch.String()
				steps := strings.IndexByte(letters, name[0]) + 7*int(name[len(name)-1]-'0')
				y := z.treble - (steps-(6+7*4))*z.step
				if n.Hand == waltz.Left {
					y = z.bass - (steps-(1+7*3))*z.step
				}
				x := margin + z.placeAlone(bar).columns[n.Onset/waltz.Sixteenth]
				assert.Contains(t, paper.Row(margin + y)[x-z.headWidth:x+2*z.headWidth], uint8(pens.Sounding), "%v in measure %d", n.Pitch, bar.Measure)
			}
		}
	})
}

func TestTheHardestBars(t *testing.T) {
	wanted := []struct {
		measure int
		repeat  bool
	}{
		{138, false}, {80, false}, {5, false}, {5, true}, {110, false}, {135, false},
		{26, false}, {25, false}, {78, false}, {132, false}, {120, false}, {38, false},
	}
	bars := everyBar(t)
	for name, z := range map[string]*size{"bars": large(), "small-bars": small()} {
		const columns = 3
		w, h := z.width+2*margin, z.height+2*margin
		sheet := image.NewPaletted(image.Rect(0, 0, columns*w, len(wanted)/columns*h), color.Palette{color.White, color.Black, color.RGBA{0x66, 0x88, 0xBB, 0xFF}})
		for i, want := range wanted {
			paper := engrave(z, bars[slices.IndexFunc(bars, func(b waltz.Bar) bool { return b.Measure == want.measure && b.Repeat == want.repeat })], waltz.Eighth)
			for y := range h {
				copy(sheet.Pix[sheet.PixOffset(i%columns*w, i/columns*h+y):], paper.Row(y))
			}
		}
		gfxtest.Match(t, name, sheet)
	}
}
