package dice

import (
	"fmt"
	"strconv"

	"github.com/lorraine/lorraine/apps/dice/internal/staff"
	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/look"
)

// A view is all that the windows show. Comparing two tells what to draw again.
type view struct {
	waltz waltz.Waltz
	place int
	now   waltz.Pulses // the sixteenth that is sounding, or staff.Silent
}

func (g *game) view() view {
	place, into := g.player.Position()
	v := view{waltz: g.player.Waltz(), place: place, now: staff.Silent}
	if g.player.Playing() {
		v.now = into - into%waltz.Sixteenth
	}
	return v
}

// bar returns which throw is being played, counted from 0.
func (v view) bar() int { return v.waltz.Bar(v.place).Number - 1 }

// show paints what differs from the last view.
func (g *game) show(v view) {
	old, c := g.shown, g.window.Canvas()
	switch {
	case v == old:
		return
	case v.waltz != old.waltz:
		g.layout.draw(g.window, v)
	case v.place != old.place:
		g.layout.drawThrow(c, v, old.bar())
		g.layout.drawThrow(c, v, v.bar())
		g.layout.drawMusic(c, v)
	default:
		g.layout.markMusic(c, v)
	}
	if g.score != nil {
		g.score.update(old, v)
	}
	g.shown = v
}

func needsDrawing(m intuition.Message) bool {
	return m.Class&(intuition.NewSize|intuition.RefreshWindow|intuition.MouseMove) != 0
}

// redraw handles a resize, a change of look, or a move of the score's scroller.
func (g *game) redraw(m intuition.Message) {
	switch {
	case m.Window == g.window:
		g.arrange()
	case m.Class == intuition.NewSize:
		g.score.update(view{}, g.view())
	default:
		g.score.draw(g.view())
	}
}

// draw paints the whole window.
func (l layout) draw(w *intuition.Window, v view) {
	c := w.Canvas()
	c.Fill(w.Inner(), c.Pens.Background)
	w.Look().Panel(c, l.throws, true)
	w.Look().Panel(c, l.paper, true)
	if first, second := l.parts[0], l.parts[1]; first.Max.X < second.Min.X {
		c.Fill(gfx.Box(second.Min.X-4, second.Min.Y, 1, second.Dy()), c.Pens.Shadow)
		c.Fill(gfx.Box(second.Min.X-3, second.Min.Y, 1, second.Dy()), c.Pens.Shine)
	}
	for i, heading := range []string{"First part, played twice", "Second part"} {
		part := l.parts[i]
		c.TextIn(gfx.Box(part.Min.X, part.Min.Y+1, part.Dx(), l.heading-1), heading, c.Pens.Text)
	}
	for bar := range waltz.Bars {
		l.drawThrow(c, v, bar)
	}
	l.drawMusic(c, v)
}

// drawThrow shows the dice of a bar, over the measure that they picked.
func (l layout) drawThrow(c look.Canvas, v view, bar int) {
	ground, text := c.Pens.Background, c.Pens.Text
	if bar == v.bar() {
		ground, text = c.Pens.Fill, c.Pens.FillText
	}
	c.Fill(l.cell(bar), ground)
	for die, face := range v.waltz[bar] {
		l.die.draw(c, l.dieBox(bar, die), face)
	}
	c.TextIn(l.numberBox(bar), strconv.Itoa(v.waltz.State().Measures[bar]), text)
}

func (l layout) drawMusic(c look.Canvas, v view) {
	bar, paper, pens := v.waltz.Bar(v.place), gfx.Inset(l.paper, 2, 1), musicPens(c)
	caption := fmt.Sprintf("Bar %d, measure %d", bar.Number, bar.Measure)
	if bar.Repeat {
		caption += ", second time"
	}
	c.Fill(paper, pens.Paper)
	if l.caption.In(paper) {
		c.Text(l.caption.Min, caption, pens.Ink)
	} else {
		c.Fill(l.caption, c.Pens.Background)
		c.TextIn(l.caption, caption, c.Pens.Text)
	}
	switch l {
	case large:
		pens.Lines = pens.Ink
		staff.Draw(c.Offset(l.staves), bar, v.now, pens)
	case small:
		staff.DrawSmall(c.Offset(l.staves), bar, v.now, pens)
	}
}

// markMusic shows which notes of the bar are sounding.
func (l layout) markMusic(c look.Canvas, v view) {
	switch l {
	case large:
		staff.Mark(c.Offset(l.staves), v.waltz.Bar(v.place), v.now, musicPens(c))
	case small:
		staff.MarkSmall(c.Offset(l.staves), v.waltz.Bar(v.place), v.now, musicPens(c))
	}
}

// musicPens returns the pens for the staves. The lines are pale, since black ones
// would hide small notes.
func musicPens(c look.Canvas) staff.Pens {
	return staff.Pens{Paper: c.Pens.Shine, Lines: c.Pens.Background, Ink: c.Pens.Shadow, Sounding: c.Pens.Fill}
}
