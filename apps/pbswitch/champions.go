package pbswitch

import (
	"fmt"
	"image"
	"strings"

	"github.com/lorraine/lorraine/apps/pbswitch/internal/champs"
	"github.com/lorraine/lorraine/apps/pbswitch/othello"
	"github.com/lorraine/lorraine/intuition/gfx"
)

func (a *app) showChampions() {
	a.readBook()
	table := a.book.Table()
	a.showPage("champs", "Champions Table", func(rp gfx.RastPort, body image.Rectangle) {
		for i, column := range thirds(body) {
			level := othello.Frivolous + othello.Level(i)
			lines := drawColumn(rp, column, fmt.Sprint("Level ", level), champs.Places)
			for _, left := range [...]int{column.Min.X, column.Max.X - 44} {
				a.colours.drawCup(rp, gfx.Box(left, column.Min.Y+1, 44, headingHeight))
			}
			drawChampions(rp, lines, table.Level(level), a.newest)
		}
	})
}

// drawChampions lists one level's places, with the newest champion lit.
func drawChampions(rp gfx.RastPort, lines []image.Rectangle, champions champs.Table, newest champs.Champion) {
	for i, line := range lines {
		name, score, pens := strings.Repeat(".", champs.MaxName), "-", [...]gfx.Pen{penKeyLight, penKey, penKey}
		if i < len(champions) {
			name, score, pens = champions[i].Name, fmt.Sprint(champions[i].Score), [...]gfx.Pen{penKeyLight, penShine, penGlow}
		}
		if i+1 == champions.Find(newest) {
			rp.Fill(line, penGlow)
			pens = [...]gfx.Pen{penInk, penInk, penInk}
		} else if i%2 == 1 {
			rp.Fill(line, penBackdrop)
		}
		parts := []string{fmt.Sprintf("%2d ", i+1), fmt.Sprintf("%-*s", champs.MaxName, name), fmt.Sprintf("%5s", score)}
		at := gfx.Centre(gfx.TextSize(strings.Join(parts, "")), line).Min
		for n, part := range parts {
			rp.Text(at, part, pens[n])
			at.X += gfx.TextSize(part).X
		}
	}
}

// readBook catches up with the saved table. It tells of each fault only once.
func (a *app) readBook() {
	if err := a.book.Read(); err != nil && err.Error() != a.bookFault {
		a.bookFault = err.Error()
		a.complain(err, "Its champions cannot be shown.")
	}
}
