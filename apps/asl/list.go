package asl

import (
	"image"
	"slices"
	"strings"

	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
)

const (
	listRows, rowHeight = 11, 9
	listHeight          = listRows*rowHeight + 4
	scrollerWidth       = 18
)

var listBox = gfx.Box(left, listTop, right-left-scrollerWidth, listHeight)

// A list shows entries, or why there are none. Each row is a gadget with the
// name of its entry, so that a script can click it.
type list struct {
	entries  []entry
	problem  error
	rows     []*intuition.Gadget
	scroller *intuition.Gadget
}

func newList() list {
	l := list{scroller: &intuition.Gadget{
		Name: "scroller", Kind: intuition.Scroller{}, Visible: listRows,
		Box: gfx.Box(listBox.Max.X, listTop, scrollerWidth, listHeight),
	}}
	inner := gfx.Inset(listBox, 2, 2)
	for i := range listRows {
		l.rows = append(l.rows, &intuition.Gadget{
			Kind: intuition.Boolean{Highlight: intuition.HighlightNone},
			Box:  gfx.Box(inner.Min.X, inner.Min.Y+i*rowHeight, inner.Dx(), rowHeight),
		})
	}
	return l
}

func (l *list) set(entries []entry, problem error) {
	l.entries, l.problem, l.scroller.Total = entries, problem, len(entries)
	l.scroller.ScrollTo(l.scroller.Value)
}

// entryOf returns the entry that a gadget shows, if it is a row that shows one.
func (l *list) entryOf(g *intuition.Gadget) (entry, bool) {
	row := slices.Index(l.rows, g)
	if row < 0 || l.scroller.Value+row >= len(l.entries) {
		return entry{}, false
	}
	return l.entries[l.scroller.Value+row], true
}

func (l *list) draw(w *intuition.Window, selected string) {
	c := w.Canvas()
	c.Fill(listBox, c.Pens.Background)
	w.Look().Panel(c, listBox, false)
	for _, row := range l.rows {
		e, _ := l.entryOf(row)
		row.Name = e.name
		pen, text := c.Pens.Text, gfx.Inset(row.Box, 4, 0).Add(image.Pt(0, 1))
		if e.drawer {
			pen = c.Pens.Highlight
		} else if e.name != "" && strings.EqualFold(e.name, selected) {
			c.Fill(row.Box, c.Pens.Fill)
			pen = c.Pens.FillText
		}
		text.Max.X -= gfx.TextSize(e.detail).X
		c.Text(image.Pt(text.Max.X, text.Min.Y), e.detail, pen)
		c.Text(text.Min, shorten(e.name, text.Dx()/gfx.CellSize-1), pen)
	}
	if l.problem != nil {
		for i, line := range gfx.Wrap(l.problem.Error(), listBox.Dx()/gfx.CellSize-2) {
			c.Clip(listBox).TextIn(l.rows[listRows/2].Box.Add(image.Pt(0, i*rowHeight)), line, c.Pens.Text)
		}
	}
}

// shorten cuts the middle from a name that is too long, since both ends tell files apart.
func shorten(name string, columns int) string {
	letters := []rune(name)
	if len(letters) <= columns {
		return name
	}
	tail := (columns - 2) / 2
	return string(letters[:columns-2-tail]) + ".." + string(letters[len(letters)-tail:])
}
