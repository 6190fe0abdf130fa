package poptris

import (
	"fmt"
	"image"
	"strconv"

	"github.com/lorraine/lorraine/apps/poptris/internal/scheme"
	tm "github.com/lorraine/lorraine/apps/poptris/internal/textmode"
	"github.com/lorraine/lorraine/intuition/gfx"
)

// A view draws the window on its page, and notes where it has put buttons.
type view struct {
	*session
	page    *tm.Page
	pressed command
	buttons []button
}

// draw writes the whole page afresh. Only the cells that differ reach the screen.
func (u *popUp) draw() {
	v := view{session: u.session, page: u.window.page, pressed: u.mouse.pressed}
	v.drawFrame()
	frameButtons := len(v.buttons)
	v.drawScore()
	v.drawNext()
	v.drawStats()
	v.drawWell()
	v.drawKeys()
	v.drawButtons()
	switch {
	case u.dialog != nil:
		v.buttons = v.buttons[:frameButtons]
		u.dialog.draw(&v)
	case u.game.Over:
		v.drawGameOver()
	case u.paused:
		v.drawPaused()
	}
	u.dirty = false
	u.setButtons(v.buttons)
	u.window.show()
}

// button makes cells that have been drawn clickable, and lights them while they are pressed.
func (v *view) button(c command, cells image.Rectangle, in scheme.Colours) {
	v.buttons = append(v.buttons, button{c, cells})
	if v.pressed == c {
		v.page.Tint(cells, in.Chosen)
	}
}

// hotLetter brightens the first place where a letter stands in a label.
func (v *view) hotLetter(cells image.Rectangle, letter rune, in scheme.Colours) {
	for x := cells.Min.X; x < cells.Max.X; x++ {
		if v.page.At(image.Pt(x, cells.Min.Y)).Char == letter {
			v.page.Tint(gfx.Box(x, cells.Min.Y, 1, 1), in.Hot)
			return
		}
	}
}

// above returns the row over a panel, where its heading goes.
func above(panel image.Rectangle) image.Rectangle {
	return gfx.Box(panel.Min.X, panel.Min.Y-1, panel.Dx(), 1)
}

func (v *view) heading(panel image.Rectangle, text string) {
	v.page.Centre(above(panel), " "+text+" ", v.scheme.Window.Value)
}

func (v *view) drawFrame() {
	l, in, all := v.layout, v.scheme.Window, v.page.Bounds()
	v.page.Frame(all, tm.Double, in.Frame)
	if l.keys.Min.Y > l.well.Max.Y {
		v.page.Across(above(l.keys), in.Frame)
	}
	for _, x := range []int{l.well.Min.X - 1, l.well.Max.X} {
		v.page.Down(gfx.Box(x, l.well.Min.Y, 1, l.well.Dy()), in.Frame)
	}
	for _, panel := range []image.Rectangle{l.score, l.stats, l.keys, l.buttons} {
		if panel.Min.Y > l.well.Min.Y && panel.Min.Y < l.well.Max.Y {
			v.page.Across(above(panel), in.Frame)
		}
	}
	v.buttons = append(v.buttons,
		button{dragBar, gfx.Box(0, 0, all.Dx(), 1)},
		button{titleBar, v.page.Centre(all, " "+title+" ", in.Title)})
	v.button(closeBox, v.page.Print(image.Pt(2, 0), " ■ ", in.Hot), in)
}

func (v *view) drawScore() {
	best := v.game.Score
	if v.player != nil {
		v.heading(v.layout.score, "Demo")
		best = 0
	}
	if scores := v.files.Best(); len(scores) > 0 {
		best = max(best, scores[0].Points)
	}
	figures := []struct {
		label string
		value int
	}{{"Score", v.game.Score}, {"Lines", v.game.Lines}, {"Level", v.game.Level}, {"Best", best}}
	for i, f := range figures {
		line := v.layout.line(v.layout.score, i, len(figures))
		v.page.Print(line.Min, f.label, v.scheme.Window.Text)
		v.page.Right(line, strconv.Itoa(f.value), v.scheme.Window.Value)
	}
}

var keyList = []struct {
	label, keys string
	command
}{
	{"Left", "←", moveLeft},
	{"Right", "→", moveRight},
	{"Rotate", "↑ 5", rotate},
	{"Soft drop", "Z", softDrop},
	{"Drop", "↓ Space", drop},
	{"", "Enter", drop},
	{"Next", "N", toggleNext},
	{"Stats", "S", toggleStats},
	{"Best scores", "B", showBest},
	{"Pause", "P", pause},
	{"Quit", "Q", quit},
	{"Hide", "Esc", hide},
}

func (v *view) drawKeys() {
	l, in := v.layout, v.scheme.Window
	v.heading(l.keys, "Keys")
	lines, width := len(keyList)/l.keyColumns, l.keys.Dx()/l.keyColumns
	for i, k := range keyList {
		line := l.line(gfx.Box(l.keys.Min.X+i/lines*width, l.keys.Min.Y, width, l.keys.Dy()), i%lines, lines)
		v.page.Print(line.Min, k.label, in.Text)
		v.page.Right(line, k.keys, in.Hot)
		v.button(k.command, line, in)
	}
}

func (v *view) drawButtons() {
	for i, c := range []command{showOptions, restart} {
		v.bracketButton(v.layout.line(v.layout.buttons, i, 2), c, v.scheme.Window)
	}
	v.borderButton(v.layout.window.X-10, '?', showHelp)
	v.borderButton(v.layout.window.X-18, 'D', demo)
	if v.files.Waiting() {
		v.borderButton(2, 'U', bringBack)
	}
}

// borderButton draws a key and its command in the bottom border.
func (v *view) borderButton(column int, key rune, c command) {
	in := v.scheme.Window
	cells := v.page.Print(image.Pt(column, v.layout.window.Y-1), fmt.Sprintf(" %c %s ", key, c), in.Text)
	v.hotLetter(cells, key, in)
	v.button(c, cells, in)
}

// bracketButton draws a button as the manual writes them: [O]ptions.
func (v *view) bracketButton(line image.Rectangle, c command, in scheme.Colours) {
	cells := v.page.Centre(line, string(" ["+c[:1]+"]"+c[1:]+" "), in.Value)
	v.hotLetter(cells, rune(c[0]), in)
	v.button(c, cells, in)
}
