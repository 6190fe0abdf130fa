package poptris

import (
	"image"
	"strconv"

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
	furniture := len(v.buttons)
	v.drawScore()
	v.drawNext()
	v.drawStats()
	v.drawWell()
	v.drawKeys()
	v.drawButtons()
	switch {
	case u.dialog != nil:
		v.buttons = v.buttons[:furniture]
		u.dialog.draw(&v)
	case u.game.Over:
		v.drawGameOver()
	case u.paused:
		v.drawPaused()
	}
	u.stale = false
	u.setButtons(v.buttons)
	u.window.show()
}

// button makes cells that have been drawn clickable, and lights them while they are pressed.
func (v *view) button(c command, cells image.Rectangle, in colours) {
	v.buttons = append(v.buttons, button{c, cells})
	if v.pressed == c {
		v.page.Tint(cells, in.chosen)
	}
}

// hotLetter brightens the first place where a letter stands in a label.
func (v *view) hotLetter(cells image.Rectangle, letter rune, in colours) {
	for x := cells.Min.X; x < cells.Max.X; x++ {
		if v.page.At(image.Pt(x, cells.Min.Y)).Char == letter {
			v.page.Tint(gfx.Box(x, cells.Min.Y, 1, 1), in.hot)
			return
		}
	}
}

// above returns the row over a panel, where its heading goes.
func above(panel image.Rectangle) image.Rectangle {
	return gfx.Box(panel.Min.X, panel.Min.Y-1, panel.Dx(), 1)
}

func (v *view) heading(panel image.Rectangle, text string) {
	v.page.Centre(above(panel), " "+text+" ", v.scheme.window.value)
}

func (v *view) drawFrame() {
	l, in, all := v.layout, v.scheme.window, v.page.Bounds()
	v.page.Frame(all, tm.Double, in.frame)
	if l.keys.Min.Y > l.well.Max.Y {
		v.page.Across(above(l.keys), in.frame)
	}
	for _, x := range []int{l.well.Min.X - 1, l.well.Max.X} {
		v.page.Down(gfx.Box(x, l.well.Min.Y, 1, l.well.Dy()), in.frame)
	}
	for _, panel := range []image.Rectangle{l.score, l.stats, l.keys, l.buttons} {
		if panel.Min.Y > l.well.Min.Y && panel.Min.Y < l.well.Max.Y {
			v.page.Across(above(panel), in.frame)
		}
	}
	v.buttons = append(v.buttons,
		button{dragBar, gfx.Box(0, 0, all.Dx(), 1)},
		button{titleBar, v.page.Centre(all, " "+title+" ", in.title)})
	v.button(closeBox, v.page.Print(image.Pt(2, 0), " ■ ", in.hot), in)
}

func (v *view) drawScore() {
	best := v.game.Score
	if len(v.best) > 0 {
		best = max(best, v.best[0].points)
	}
	figures := []struct {
		label string
		value int
	}{{"Score", v.game.Score}, {"Lines", v.game.Lines}, {"Level", v.game.Level}, {"Best", best}}
	for i, f := range figures {
		line := v.layout.line(v.layout.score, i, len(figures))
		v.page.Print(line.Min, f.label, v.scheme.window.text)
		v.page.Right(line, strconv.Itoa(f.value), v.scheme.window.value)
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
	l, in := v.layout, v.scheme.window
	v.heading(l.keys, "Keys")
	help := v.page.Right(gfx.Box(0, l.window.Y-1, l.window.X-2, 1), " ? Help ", in.text)
	v.hotLetter(help, '?', in)
	v.button(showHelp, help, in)
	lines, width := len(keyList)/l.keyColumns, l.keys.Dx()/l.keyColumns
	for i, k := range keyList {
		line := l.line(gfx.Box(l.keys.Min.X+i/lines*width, l.keys.Min.Y, width, l.keys.Dy()), i%lines, lines)
		v.page.Print(line.Min, k.label, in.text)
		v.page.Right(line, k.keys, in.hot)
		v.button(k.command, line, in)
	}
}

func (v *view) drawButtons() {
	for i, c := range []command{showOptions, restart} {
		v.bracketButton(v.layout.line(v.layout.buttons, i, 2), c, v.scheme.window)
	}
}

// bracketButton draws a button as the manual writes them: [O]ptions.
func (v *view) bracketButton(line image.Rectangle, c command, in colours) {
	cells := v.page.Centre(line, string(" ["+c[:1]+"]"+c[1:]+" "), in.value)
	v.hotLetter(cells, rune(c[0]), in)
	v.button(c, cells, in)
}
