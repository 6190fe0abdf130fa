package poptris

import (
	"image"

	tm "github.com/lorraine/lorraine/apps/poptris/internal/textmode"
	"github.com/lorraine/lorraine/intuition/gfx"
)

// A scheme is a display's colours, as FoxPro calls a set of pairs.
type scheme struct {
	window, dialog, alert colours
	inset                 colours // the black panels that show shapes

	menu, desk, browse, heading, record tm.Pair // of the database

	blocks  [9]tile // by rules.Block
	landing string  // the characters of a tile that marks where the piece would land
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

// hues has the light and the dark colour of each block but the empty one.
var hues = [...]tm.Pair{
	tm.On(tm.Grey, tm.DarkGrey),        // rubble
	tm.On(tm.LightCyan, tm.Cyan),       // I
	tm.On(tm.LightBlue, tm.Blue),       // J
	tm.On(tm.White, tm.Grey),           // L
	tm.On(tm.Yellow, tm.Brown),         // O
	tm.On(tm.LightGreen, tm.Green),     // S
	tm.On(tm.LightMagenta, tm.Magenta), // T
	tm.On(tm.LightRed, tm.Red),         // Z
}

func (d Display) scheme() scheme {
	switch d {
	case VGA50:
		// With SET BLINK OFF, the light colours can be paper.
		return colourScheme(" ·  ", "┌┐└┘", func(hue tm.Pair) tile { return tile{"┌┐└┘", hue.Inverse()} })
	case EGA43:
		return colourScheme("·", "░", func(hue tm.Pair) tile { return tile{"▪", hue.Inverse()} })
	case CGA:
		return colourScheme(" ·", "░░", func(hue tm.Pair) tile { return tile{"[]", tm.On(hue.Ink, hue.Paper&tm.Grey)} })
	}
	return monoScheme()
}

func colourScheme(empty, landing string, block func(hue tm.Pair) tile) scheme {
	s := scheme{
		window: colours{
			frame: tm.On(tm.LightCyan, tm.Blue), title: tm.On(tm.Yellow, tm.Blue), text: tm.On(tm.Grey, tm.Blue),
			value: tm.On(tm.White, tm.Blue), hot: tm.On(tm.Yellow, tm.Blue), chosen: tm.On(tm.Black, tm.Cyan),
		},
		dialog: dialogOn(tm.Magenta),
		alert:  dialogOn(tm.Red),
		inset:  colours{text: tm.On(tm.Grey, tm.Black), value: tm.On(tm.White, tm.Black)},

		menu: tm.On(tm.Black, tm.Grey), desk: tm.On(tm.Cyan, tm.Blue), browse: tm.On(tm.Black, tm.Cyan),
		heading: tm.On(tm.White, tm.Cyan), record: tm.On(tm.White, tm.Blue),

		landing: landing,
	}
	s.blocks[0] = tile{empty, tm.On(tm.DarkGrey, tm.Black)}
	for i, hue := range hues {
		s.blocks[1+i] = block(hue)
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
	return scheme{
		window: lit, dialog: lit, alert: lit, inset: lit,
		menu: inverse, desk: dim, browse: plain, heading: bright, record: inverse,
		blocks: [...]tile{
			{" ·", dim}, {"░░", plain},
			{"██", plain}, {"▒▒", bright}, {"▓▓", bright}, {"[]", inverse}, {"══", inverse}, {"╬╬", bright}, {"║║", inverse},
		},
		landing: "[]",
	}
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
