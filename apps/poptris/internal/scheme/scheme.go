// Package scheme has the colours and the blocks of each of PopTris's displays.
package scheme

import (
	"image"

	"github.com/lorraine/lorraine/apps/poptris/internal/rules"
	tm "github.com/lorraine/lorraine/apps/poptris/internal/textmode"
	"github.com/lorraine/lorraine/intuition/gfx"
)

// A Scheme is a display's colours, as FoxPro calls a set of pairs.
type Scheme struct {
	Window, Dialog, Alert Colours
	Flash                 tm.Pair // of a line that clears
	Bar, Track            tm.Pair // of the statistics

	Menu, Desk, Browse, Heading, Record tm.Pair // of the database

	Blocks   [2 + rules.Shapes]Tile // by rules.Block
	Landings [rules.Shapes]Tile     // mark where a piece would land
	Inks     [rules.Shapes]gfx.Pen
}

// Colours are those of one window.
type Colours struct {
	Frame, Title, Text, Value, Hot, Chosen tm.Pair
}

// A Tile is the picture of one block: the characters of its cells, row by row.
type Tile struct {
	chars string
	pair  tm.Pair
}

// Draw puts the block on a page. Its size is in cells.
func (t Tile) Draw(page *tm.Page, at, size image.Point) {
	i := 0
	for _, char := range t.chars {
		page.Set(at.Add(image.Pt(i%size.X, i/size.X)), tm.Cell{Char: char, Pair: t.pair, Ornament: true})
		i++
	}
}

// hues has the light and the dark colour of each shape.
var hues = [rules.Shapes]tm.Pair{
	rules.I: tm.On(tm.LightCyan, tm.Cyan),
	rules.J: tm.On(tm.LightBlue, tm.Blue),
	rules.L: tm.On(tm.White, tm.Grey),
	rules.O: tm.On(tm.Yellow, tm.Brown),
	rules.S: tm.On(tm.LightGreen, tm.Green),
	rules.T: tm.On(tm.LightMagenta, tm.Magenta),
	rules.Z: tm.On(tm.LightRed, tm.Red),
}

// VGA50 has blocks of four cells. With SET BLINK OFF the light colours can be paper.
func VGA50() Scheme {
	return colourScheme("   ·", "░░░░", Tile{"┌┐└┘", tm.On(tm.Grey, tm.DarkGrey)}, tm.Pair.Inverse)
}

// EGA43 has blocks of one cell.
func EGA43() Scheme {
	return colourScheme("·", "░", Tile{"▪", tm.On(tm.Grey, tm.DarkGrey)}, tm.Pair.Inverse)
}

// CGA has blocks of two cells, and only dark paper.
func CGA() Scheme {
	return colourScheme(" ·", "░░", Tile{"[]", tm.On(tm.DarkGrey, tm.Grey)}, func(hue tm.Pair) tm.Pair { return hue })
}

// colourScheme draws every shape with the characters of rubble, and paints it in its hue.
func colourScheme(empty, landing string, rubble Tile, paint func(hue tm.Pair) tm.Pair) Scheme {
	s := Scheme{
		Window: Colours{
			Frame: tm.On(tm.LightCyan, tm.Blue), Title: tm.On(tm.Blue, tm.Grey), Text: tm.On(tm.Grey, tm.Blue),
			Value: tm.On(tm.White, tm.Blue), Hot: tm.On(tm.Yellow, tm.Blue), Chosen: tm.On(tm.Black, tm.Cyan),
		},
		Dialog: dialogOn(tm.Magenta),
		Alert:  dialogOn(tm.Red),
		Flash:  tm.On(tm.White, tm.Black),
		Bar:    tm.On(tm.Cyan, tm.Blue),
		Track:  tm.On(tm.Black, tm.Blue),

		Menu: tm.On(tm.Black, tm.Cyan), Desk: tm.On(tm.Cyan, tm.Grey), Browse: tm.On(tm.Black, tm.Grey),
		Heading: tm.On(tm.Blue, tm.Grey), Record: tm.On(tm.White, tm.Cyan),
	}
	s.Blocks[rules.Empty], s.Blocks[rules.Rubble] = Tile{empty, tm.On(tm.DarkGrey, tm.Black)}, rubble
	for shape, hue := range hues {
		s.Blocks[rules.Shape(shape).Block()] = Tile{rubble.chars, paint(hue)}
		s.Landings[shape], s.Inks[shape] = Tile{landing, tm.On(hue.Ink, tm.Black)}, hue.Ink
	}
	return s
}

func dialogOn(paper gfx.Pen) Colours {
	white, yellow := tm.On(tm.White, paper), tm.On(tm.Yellow, paper)
	return Colours{Frame: white, Title: yellow, Text: white, Value: white, Hot: yellow, Chosen: tm.On(tm.Black, tm.Grey)}
}

// Mono tells the shapes apart by their patterns.
func Mono() Scheme {
	dim, plain, bright := tm.On(tm.DarkGrey, tm.Black), tm.On(tm.Grey, tm.Black), tm.On(tm.White, tm.Black)
	inverse := plain.Inverse()
	lit := Colours{Frame: bright, Title: inverse, Text: plain, Value: bright, Hot: bright, Chosen: inverse}
	s := Scheme{
		Window: lit, Dialog: lit, Alert: lit, Flash: bright, Bar: plain, Track: dim,
		Menu: inverse, Desk: dim, Browse: plain, Heading: bright, Record: inverse,
	}
	s.Blocks[rules.Empty], s.Blocks[rules.Rubble] = Tile{" ·", dim}, Tile{"░░", plain}
	for shape, pattern := range [rules.Shapes]Tile{
		rules.I: {"██", plain},
		rules.J: {"▒▒", bright},
		rules.L: {"▓▓", bright},
		rules.O: {"[]", inverse},
		rules.S: {"══", inverse},
		rules.T: {"♦♦", inverse},
		rules.Z: {"║║", inverse},
	} {
		s.Blocks[rules.Shape(shape).Block()] = pattern
		s.Landings[shape], s.Inks[shape] = Tile{"[]", dim}, tm.Grey
	}
	return s
}
