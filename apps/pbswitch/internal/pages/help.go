package pages

import (
	"image"

	"github.com/lorraine/lorraine/apps/pbswitch/internal/art"
	"github.com/lorraine/lorraine/intuition/gfx"
)

// A helpLine is a key and what it does.
type helpLine struct {
	key, meaning string
	swatch       gfx.Pen // follows the meaning, unless it is 0
}

var (
	helpPlaying = []helpLine{
		{key: "Cursor", meaning: "Move the hand"},
		{key: "Return", meaning: "Press a button"},
		{key: "P", meaning: "Pass"},
		{key: "B", meaning: "Take Back"},
		{key: "I", meaning: "Hint"},
		{key: "N", meaning: "Next Game"},
		{key: "E", meaning: "End Round"},
		{key: "C", meaning: "Champs"},
		{key: "V", meaning: "Notice"},
		{key: "Q", meaning: "Quit"},
		{key: "Help ?", meaning: "This page"},
	}
	helpOptions = []helpLine{
		{key: "A", meaning: "Computer opponent"},
		{key: "H", meaning: "Human opponent"},
		{key: "1-3", meaning: "Level of Play"},
		{key: "F1", meaning: "Play Colour Random"},
		{"F2", "Play Colour", art.PenColor4},
		{"F3", "Play Colour", art.PenColor5},
		{key: "F4", meaning: "First Move Random"},
		{"F5", "First Move", art.PenColor4},
		{"F6", "First Move", art.PenColor5},
		{key: "L", meaning: "Level Display"},
		{key: "K", meaning: "Mark Moves"},
	}
	helpExtras = []helpLine{
		{key: "T", meaning: "Conversation"},
		{key: "M", meaning: "Modify Colours"},
		{key: "S", meaning: "Save Menu Set-up"},
		{key: "R", meaning: "Resume Round"},
		{key: "G W", meaning: "Review, Save Game"},
	}
	helpRule = []string{
		"Trap a line of theirs",
		"between the button you",
		"press and one of yours.",
		"The higher score wins.",
	}
)

// Help lists the keys.
func Help(rp gfx.RastPort, body image.Rectangle) {
	columns := thirds(body)
	extras, rule := columns[2], columns[2]
	extras.Max.Y -= body.Dy() * 9 / 20
	rule.Min.Y = extras.Max.Y + 2
	drawKeys(rp, columns[0], "Playing", helpPlaying)
	drawKeys(rp, columns[1], "Options", helpOptions)
	drawKeys(rp, extras, "Extras", helpExtras)
	drawParagraph(rp, rule, "The Rule", helpRule)
}

// drawKeys lists keys as their caps, with the meanings in line beside them.
func drawKeys(rp gfx.RastPort, box image.Rectangle, heading string, keys []helpLine) {
	const padding = 10
	widest := 0
	for _, k := range keys {
		widest = max(widest, gfx.TextSize(k.key).X+padding)
	}
	for i, line := range drawColumn(rp, box, heading, len(keys)) {
		k := keys[i]
		keycap := gfx.Centre(image.Pt(gfx.TextSize(k.key).X+padding, min(11, line.Dy()-1)), gfx.Box(line.Min.X+6, line.Min.Y, widest, line.Dy()))
		rp.Fill(keycap, art.PenPanel)
		rp.Bevel(keycap, 2, art.PenShine, art.PenPanelDark)
		at := gfx.Centre(gfx.TextSize(k.key), keycap).Min
		rp.Text(at, k.key, art.PenInk)
		at.X = line.Min.X + widest + 14
		rp.Text(at, k.meaning, art.PenShine)
		if k.swatch != 0 {
			art.Swatch(rp, gfx.Box(at.X+12*gfx.CellSize, at.Y-1, 32, 9), k.swatch)
		}
	}
}
