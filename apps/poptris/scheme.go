package poptris

import (
	"image"

	"github.com/lorraine/lorraine/apps/poptris/internal/rules"
	tm "github.com/lorraine/lorraine/apps/poptris/internal/textmode"
	"github.com/lorraine/lorraine/intuition/gfx"
)

// A scheme is a display's colours, as FoxPro calls a set of pairs.
type scheme struct {
	window, dialog, alert colours
	flash                 tm.Pair // of a line that clears
	bar, track            tm.Pair // of the statistics

	menu, desk, browse, heading, record tm.Pair // of the database

	blocks   [2 + rules.Shapes]tile // by rules.Block
	landings [rules.Shapes]tile     // mark where a piece would land
	inks     [rules.Shapes]gfx.Pen
}

// colours are those of one window.
type colours struct {
	frame, title, text, value, hot, chosen tm.Pair
}

// A tile is the picture of one block: the characters of its cells, row by row.
type tile struct {
	chars string
	pair  tm.Pair
}

func (t tile) draw(page *tm.Page, at, size image.Point) {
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

func (d Display) scheme() scheme {
	// With SET BLINK OFF the light colours can be paper, which they never can on a CGA.
	switch d {
	case VGA50:
		return colourScheme("   ·", "░░░░", tile{"┌┐└┘", tm.On(tm.Grey, tm.DarkGrey)}, tm.Pair.Inverse)
	case EGA43:
		return colourScheme("·", "░", tile{"▪", tm.On(tm.Grey, tm.DarkGrey)}, tm.Pair.Inverse)
	case CGA:
		return colourScheme(" ·", "░░", tile{"[]", tm.On(tm.DarkGrey, tm.Grey)}, func(hue tm.Pair) tm.Pair { return hue })
	}
	return monoScheme()
}

// colourScheme draws every shape with the characters of rubble, and paints it in its hue.
func colourScheme(empty, landing string, rubble tile, paint func(hue tm.Pair) tm.Pair) scheme {
	s := scheme{
		window: colours{
			frame: tm.On(tm.LightCyan, tm.Blue), title: tm.On(tm.Blue, tm.Grey), text: tm.On(tm.Grey, tm.Blue),
			value: tm.On(tm.White, tm.Blue), hot: tm.On(tm.Yellow, tm.Blue), chosen: tm.On(tm.Black, tm.Cyan),
		},
		dialog: dialogOn(tm.Magenta),
		alert:  dialogOn(tm.Red),
		flash:  tm.On(tm.White, tm.Black),
		bar:    tm.On(tm.Cyan, tm.Blue),
		track:  tm.On(tm.Black, tm.Blue),

		menu: tm.On(tm.Black, tm.Cyan), desk: tm.On(tm.Cyan, tm.Grey), browse: tm.On(tm.Black, tm.Grey),
		heading: tm.On(tm.Blue, tm.Grey), record: tm.On(tm.White, tm.Cyan),
	}
	s.blocks[rules.Empty], s.blocks[rules.Rubble] = tile{empty, tm.On(tm.DarkGrey, tm.Black)}, rubble
	for shape, hue := range hues {
		s.blocks[rules.Shape(shape).Block()] = tile{rubble.chars, paint(hue)}
		s.landings[shape], s.inks[shape] = tile{landing, tm.On(hue.Ink, tm.Black)}, hue.Ink
	}
	return s
}

func dialogOn(paper gfx.Pen) colours {
	white, yellow := tm.On(tm.White, paper), tm.On(tm.Yellow, paper)
	return colours{frame: white, title: yellow, text: white, value: white, hot: yellow, chosen: tm.On(tm.Black, tm.Grey)}
}

func monoScheme() scheme {
	dim, plain, bright := tm.On(tm.DarkGrey, tm.Black), tm.On(tm.Grey, tm.Black), tm.On(tm.White, tm.Black)
	inverse := plain.Inverse()
	lit := colours{frame: bright, title: inverse, text: plain, value: bright, hot: bright, chosen: inverse}
	s := scheme{
		window: lit, dialog: lit, alert: lit, flash: bright, bar: plain, track: dim,
		menu: inverse, desk: dim, browse: plain, heading: bright, record: inverse,
	}
	s.blocks[rules.Empty], s.blocks[rules.Rubble] = tile{" ·", dim}, tile{"░░", plain}
	for shape, pattern := range [rules.Shapes]tile{
		rules.I: {"██", plain},
		rules.J: {"▒▒", bright},
		rules.L: {"▓▓", bright},
		rules.O: {"[]", inverse},
		rules.S: {"══", inverse},
		rules.T: {"♦♦", inverse},
		rules.Z: {"║║", inverse},
	} {
		s.blocks[rules.Shape(shape).Block()] = pattern
		s.landings[shape], s.inks[shape] = tile{"[]", dim}, tm.Grey
	}
	return s
}

func (d Display) palette() gfx.Palette {
	palette := tm.Palette()
	if d == Mono {
		for pen := tm.Blue; pen < tm.Grey; pen++ {
			palette[pen], palette[pen+tm.DarkGrey] = palette[tm.Grey], palette[tm.White]
		}
	}
	return palette
}
