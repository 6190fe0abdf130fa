package say

import (
	"image"
	"strings"

	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/look"
	"github.com/lorraine/lorraine/narrator"
)

// A view is all that the window's picture depends on.
type view struct {
	line, phonemes     string
	wordStart, wordEnd int // of the word being spoken, in phonemes
	mouth              narrator.Mouth
}

func (v view) draw(w *intuition.Window) {
	drawFace(panel(w, faceBox), v.mouth)
	v.drawPhonemes(panel(w, phonemeBox))
}

// drawOver is draw for a window that shows an old view. Mostly just the mouth has moved.
func (v view) drawOver(w *intuition.Window, old view) {
	drawFace(panel(w, faceBox), v.mouth)
	old.mouth = v.mouth
	if v != old {
		v.drawPhonemes(panel(w, phonemeBox))
	}
}

// panel empties a panel, and returns the canvas.
func panel(w *intuition.Window, box image.Rectangle) look.Canvas {
	c := w.Canvas()
	c.Fill(box, c.Pens.Background)
	w.Look().Panel(c, box, true)
	return c
}

// drawPhonemes shows the line, and under it the page of its phonemes that holds
// the word being spoken, with that word lit.
func (v view) drawPhonemes(c look.Canvas) {
	const lineHeight = 10
	page := gfx.Inset(phonemeBox, 6, 3)
	columns, english := page.Dx()/gfx.CellSize, []rune(v.line)
	if len(english) > columns {
		english = append(english[:columns-3], '.', '.', '.')
	}
	c.Text(page.Min.Add(image.Pt(0, 1)), string(english), c.Pens.Highlight)
	page.Min.Y += lineHeight

	lines, rows := gfx.Wrap(v.phonemes, columns), page.Dy()/lineHeight
	starts, spoken, at := make([]int, len(lines)), 0, 0
	for i, line := range lines {
		starts[i] = at + strings.Index(v.phonemes[at:], line)
		at = starts[i] + len(line)
		if starts[i] <= v.wordStart {
			spoken = i
		}
	}
	first := spoken - spoken%rows
	for i := first; i < min(first+rows, len(lines)); i++ {
		line, left := lines[i], page.Min.Add(image.Pt(0, 1+(i-first)*lineHeight))
		c.Text(left, line, c.Pens.Text)
		if from, to := max(v.wordStart-starts[i], 0), min(v.wordEnd-starts[i], len(line)); from < to {
			word := gfx.Box(left.X+from*gfx.CellSize, left.Y, (to-from)*gfx.CellSize, gfx.CellSize)
			c.Fill(gfx.Inset(word, -2, -1), c.Pens.Fill)
			c.Text(word.Min, line[from:to], c.Pens.FillText)
		}
	}
}
