package pages

import (
	"fmt"
	"image"
	"strings"

	"github.com/lorraine/lorraine/apps/pbswitch/internal/art"
	"github.com/lorraine/lorraine/apps/pbswitch/internal/champs"
	"github.com/lorraine/lorraine/apps/pbswitch/othello"
	"github.com/lorraine/lorraine/intuition/gfx"
)

// Champions shows the table of each level, with the newest champion lit.
func Champions(rp gfx.RastPort, body image.Rectangle, c art.Colours, table champs.Table, newest champs.Champion) {
	for i, column := range thirds(body) {
		level := othello.Frivolous + othello.Level(i)
		lines := drawColumn(rp, column, fmt.Sprint("Level ", level), champs.Places)
		for _, left := range [...]int{column.Min.X, column.Max.X - 44} {
			c.DrawCup(rp, gfx.Box(left, column.Min.Y+1, 44, headingHeight))
		}
		drawChampions(rp, lines, table.Level(level), newest)
	}
}

// Newest shows the table of the newest champion's level alone.
func Newest(rp gfx.RastPort, box image.Rectangle, table champs.Table, newest champs.Champion) {
	lines := drawColumn(rp, box, fmt.Sprint("Level ", newest.Level, " Champions"), champs.Places)
	drawChampions(rp, lines, table.Level(newest.Level), newest)
}

// drawChampions lists one level's places, with the newest champion lit.
func drawChampions(rp gfx.RastPort, lines []image.Rectangle, champions champs.Table, newest champs.Champion) {
	for i, line := range lines {
		name, score, pens := strings.Repeat(".", champs.MaxName), "-", [...]gfx.Pen{art.PenKeyLight, art.PenKey, art.PenKey}
		if i < len(champions) {
			name, score, pens = champions[i].Name, fmt.Sprint(champions[i].Score), [...]gfx.Pen{art.PenKeyLight, art.PenShine, art.PenGlow}
		}
		if i+1 == champions.Find(newest) {
			rp.Fill(line, art.PenGlow)
			pens = [...]gfx.Pen{art.PenInk, art.PenInk, art.PenInk}
		} else if i%2 == 1 {
			rp.Fill(line, art.PenBackdrop)
		}
		parts := []string{fmt.Sprintf("%2d ", i+1), fmt.Sprintf("%-*s", champs.MaxName, name), fmt.Sprintf("%5s", score)}
		at := gfx.Centre(gfx.TextSize(strings.Join(parts, "")), line).Min
		for n, part := range parts {
			rp.Text(at, part, pens[n])
			at.X += gfx.TextSize(part).X
		}
	}
}
