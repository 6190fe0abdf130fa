package pbswitch

import (
	"fmt"
	"image"
	"strings"

	"github.com/lorraine/lorraine/apps/pbswitch/champs"
	"github.com/lorraine/lorraine/apps/pbswitch/othello"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/input"
	"github.com/lorraine/lorraine/intuition/look"
)

// showPage covers the console with a page to read, until the user resumes.
func (a *app) showPage(name, heading string, drawBody func(gfx.RastPort, image.Rectangle)) {
	whole := image.Rectangle{Max: a.console.room.Size()}
	gap := whole.Dy() / 60
	sign := gfx.Box(8, gap, whole.Dx()-16, 16+2*gap)
	resume := &intuition.Gadget{Label: "_Resume", Box: gfx.Box((whole.Dx()-120)/2, whole.Max.Y-gap-14, 120, 14)}
	a.converse(&panel{
		name: name, box: a.console.room, gadgets: []*intuition.Gadget{resume},
		draw: func(c look.Canvas) {
			c.Fill(whole, penPanel)
			drawSign(c.RastPort, sign, heading)
			drawBody(c.RastPort, image.Rect(sign.Min.X, sign.Max.Y+gap-1, sign.Max.X, resume.Box.Min.Y-gap+1))
		},
	}, func(m intuition.Message) bool {
		leaves := isHelp(m) || m.Key == input.KeyEsc || strings.ContainsRune("cvr\r", m.Shortcut())
		return m.Gadget == resume || leaves && !m.Qualifier.Has(input.Repeat)
	})
}

// drawSign draws a heading between two rows of the players' colours.
func drawSign(rp gfx.RastPort, box image.Rectangle, heading string) {
	floor := drawWell(rp, box, penInk)
	drawTitle(rp, floor, heading)
	for i := range 3 {
		lens, pen := gfx.Centre(image.Pt(26, 13), gfx.Box(floor.Min.X+8+32*i, floor.Min.Y, 26, floor.Dy())), penColor4+gfx.Pen(i%2)
		drawLens(rp, lens, pen)
		drawLens(rp, lens.Add(image.Pt(floor.Min.X+floor.Max.X-lens.Min.X-lens.Max.X, 0)), pen)
	}
}

// thirds splits a page's body into three columns.
func thirds(body image.Rectangle) (columns [3]image.Rectangle) {
	const gap = 6
	width := (body.Dx() - 2*gap) / 3
	for i := range columns {
		columns[i] = gfx.Box(body.Min.X+i*(width+gap), body.Min.Y, width, body.Dy())
	}
	return columns
}

// rows splits a box into so many lines of equal height.
func rows(box image.Rectangle, n int) []image.Rectangle {
	height := box.Dy() / n
	top, lines := box.Min.Y+(box.Dy()-n*height)/2, make([]image.Rectangle, n)
	for i := range lines {
		lines[i] = gfx.Box(box.Min.X, top+i*height, box.Dx(), height)
	}
	return lines
}

// drawColumn draws a well with a heading, and returns so many lines under that.
func drawColumn(rp gfx.RastPort, box image.Rectangle, heading string, lines int) []image.Rectangle {
	floor := drawWell(rp, box, penBackdropDark)
	all := rows(floor, lines+1)
	head := image.Rect(floor.Min.X, floor.Min.Y, floor.Max.X, all[0].Max.Y-1)
	rp.Fill(head, penInk)
	drawBig(rp, head, heading, wide, penGlow)
	return all[1:]
}

func (a *app) showChampions() {
	a.readBook()
	table := a.book.Table()
	a.showPage("champs", "P.B.Switch Champions", func(rp gfx.RastPort, body image.Rectangle) {
		for i, column := range thirds(body) {
			level := othello.Frivolous + othello.Level(i)
			lines := drawColumn(rp, column, fmt.Sprint("Level ", level), champs.Places)
			drawChampions(rp, lines, table.Level(level), a.newest)
		}
	})
}

func drawChampions(rp gfx.RastPort, lines []image.Rectangle, champions []champs.Champion, newest champs.Champion) {
	lit := -1 // the last of any who are alike
	for i, c := range champions {
		if c == newest {
			lit = i
		}
	}
	for i, line := range lines {
		name, score, pen := strings.Repeat(".", champs.MaxName), "-", penKey
		if i < len(champions) {
			name, score, pen = champions[i].Name, fmt.Sprint(champions[i].Score), penShine
		}
		switch {
		case i == lit:
			rp.Fill(line, penGlow)
			pen = penInk
		case i == 0 && len(champions) > 0:
			pen = penColor5
		case i%2 == 1:
			rp.Fill(line, penBackdrop)
		}
		rp.TextIn(line, fmt.Sprintf("%2d %-*s%5s", i+1, champs.MaxName, name, score), pen)
	}
}

// help has a heading for each column, and then a key and its meaning for each line.
var help = [3][]string{
	{
		"Playing",
		"Cursor|Move the hand", "Return|Press a button", "P|Pass; count moves", "",
		"N|Next Game", "E|End Round", "C|Champs", "V|Notice", "Q|Quit", "",
		"Help ?|This page",
	},
	{
		"Options",
		"A|Computer opponent", "H|Human opponent", "1 2 3|Level of Play", "",
		"F1|Play Colour Random", "F2|Always Color4", "F3|Always Color5", "",
		"F4|First Move Random", "F5|Always Color4", "F6|Always Color5",
	},
	{
		"Extras",
		"L|Level Display", "T|Conversation", "S|Save Menu Set-up", "M|Modify Colours", "",
		"Cursor|Choose a colour", "R T|Less, more red", "G H|Less, more green", "B N|Less, more blue",
		"L S D|Load, Save, Reset", "U C|Use, Cancel",
	},
}

func (a *app) showHelp() {
	a.showPage("help", "Keyboard Equivalents", func(rp gfx.RastPort, body image.Rectangle) {
		for i, column := range thirds(body) {
			entries := help[i][1:]
			for n, line := range drawColumn(rp, column, help[i][0], len(entries)) {
				key, meaning, _ := strings.Cut(entries[n], "|")
				at := gfx.Centre(image.Pt(24*gfx.CellSize, gfx.CellSize), line).Min
				rp.Text(at, fmt.Sprintf("%-7s", key), penColor5)
				rp.Text(at.Add(image.Pt(7*gfx.CellSize, 0)), meaning, penShine)
			}
		}
	})
}

var notice = []struct {
	text string
	pen  gfx.Pen
}{
	{"P.B.Switch Version 1.50, 9th July 1993", penColor5},
	{"Design and programming: Les E. Lamb", penShine},
	{"Copyright © 1991-93 Les E. Lamb", penShine},
	{"The original is freeware, and not public domain.", penShine},
	{},
	{"This is a new port, for Lorraine.", penGlow},
	{"It was made from the Player's Guide alone, and has none", penShine},
	{"of the original's code, pictures, sounds or remarks.", penShine},
}

func (a *app) showNotice() {
	a.showPage("notice", title, func(rp gfx.RastPort, body image.Rectangle) {
		floor := drawWell(rp, body, penBackdropDark)
		for i, line := range rows(gfx.Inset(floor, 0, floor.Dy()/8), len(notice)) {
			rp.TextIn(line, notice[i].text, notice[i].pen)
		}
	})
}

