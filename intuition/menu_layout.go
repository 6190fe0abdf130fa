package intuition

import (
	"image"
	"unicode"

	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/look"
)

const (
	rowHeight  = 10
	ruleHeight = 5
	subMarker  = "»"
)

// A heading is a menu's title, placed in the bar.
type heading struct {
	menu *Menu
	text string
	dim  bool
	box  image.Rectangle
}

// A panel is an open list of items, placed on the screen.
type panel struct {
	box    image.Rectangle
	list   []*Item
	rows   []row
	indent int // room for ticks
	lit    int // the row under the pointer, or -1
}

// A row is an item as it was when its panel was laid out.
type row struct {
	Item
	rightText string // the text at its right end
	box       image.Rectangle
}

// checkWidth and commandWidth are the room for a tick and for a command key.
func checkWidth(lores bool) int {
	if lores {
		return 13
	}
	return 19
}

func commandWidth(lores bool) int { return checkWidth(lores) + gfx.CellSize }

func (w *Window) layHeadings() []heading {
	bar, text := w.screen.bar(), 0
	for _, menu := range w.menus {
		text += gfx.TextSize(menu.Title).X
	}
	// The titles close up when the bar is too short for a cell at each side.
	pad := clamp((bar.Dx()-text)/max(2*len(w.menus), 1), gfx.CellSize)
	headings, left := make([]heading, len(w.menus)), 0
	for i, menu := range w.menus {
		box := gfx.Box(left, 0, gfx.TextSize(menu.Title).X+2*pad, bar.Dy())
		headings[i], left = heading{menu, menu.Title, menu.Disabled, box}, box.Max.X
	}
	return headings
}

// layPanel lays out a list with its corner as near to a point as the screen allows.
func (s *Screen) layPanel(list []*Item, disabled bool, at image.Point, leastWidth int) *panel {
	p := &panel{list: list, rows: make([]row, len(list)), indent: 4, lit: -1}
	width, height := 0, 0
	for i, item := range list {
		r := row{Item: *item, rightText: rightTextOf(item)}
		r.Disabled = r.Disabled || disabled
		if r.CheckIt || r.Toggle {
			p.indent = checkWidth(s.lores())
		}
		size := r.size(s.lores())
		r.box = gfx.Box(0, height, 0, size.Y)
		p.rows[i], width, height = r, max(width, size.X), height+size.Y
	}
	stroke := s.canvas(s.bitmap).Stroke()
	width = max(p.indent+width+4, leastWidth-2*stroke)
	p.box = keepInside(gfx.Box(at.X, at.Y, width+2*stroke, height+2), s.Bounds())
	for i := range p.rows {
		p.rows[i].box.Max.X = width
		p.rows[i].box = p.rows[i].box.Add(p.box.Min).Add(image.Pt(stroke, 1))
	}
	return p
}

// dropPanel lays out a menu's items under its title.
func (s *Screen) dropPanel(h heading) *panel {
	return s.layPanel(h.menu.Items, h.dim, image.Pt(h.box.Min.X, h.box.Max.Y-1), h.box.Dx())
}

// subPanel lays out a row's sub-items so that they overlap its right end.
func (s *Screen) subPanel(r row) *panel {
	return s.layPanel(r.Items, r.Disabled, image.Pt(r.box.Max.X-2*gfx.CellSize, r.box.Min.Y-1), 0)
}

func rightTextOf(item *Item) string {
	switch {
	case len(item.Items) > 0:
		return subMarker
	case item.Command != 0:
		return string(unicode.ToUpper(item.Command))
	}
	return item.Hint
}

// imageLeft returns how far a row's picture is from the start of its label.
func (r row) imageLeft() int {
	if r.Label == "" {
		return 0
	}
	return gfx.TextSize(r.Label).X + gfx.CellSize
}

func (r row) size(lores bool) image.Point {
	if r.isRule() {
		return image.Pt(0, ruleHeight)
	}
	size := image.Pt(gfx.TextSize(r.Label).X, rowHeight)
	if r.Image != nil {
		size = image.Pt(r.imageLeft()+r.Image.Bounds().Dx(), max(rowHeight, r.Image.Bounds().Dy()+2))
	}
	if r.Command != 0 {
		size.X += gfx.CellSize + commandWidth(lores)
	} else if r.rightText != "" {
		size.X += 2*gfx.CellSize + gfx.TextSize(r.rightText).X
	}
	return size
}

// rowAt returns the index of the row at a pixel, or -1.
func (p *panel) rowAt(at image.Point) int {
	for i, r := range p.rows {
		if at.In(r.box) {
			return i
		}
	}
	return -1
}

// menuPens returns the pens for text and background. A highlighted line is
// complemented, but only in the two planes that every screen keeps for Intuition.
func menuPens(c look.Canvas, lit bool) (text, background gfx.Pen) {
	if lit {
		return c.Pens.Detail ^ 3, c.Pens.Block ^ 3
	}
	return c.Pens.Detail, c.Pens.Block
}

func (h heading) draw(c look.Canvas, lit bool) {
	text, background := menuPens(c, lit && !h.dim)
	c.Fill(h.box, background)
	c.Text(image.Pt(gfx.Centre(gfx.TextSize(h.text), h.box).Min.X, 1), h.text, text)
	if h.dim {
		c.Stipple(h.box, gfx.Ghost, background)
	}
}

func (p *panel) draw(c look.Canvas) {
	c.Fill(p.box, c.Pens.Block)
	c.Outline(p.box, c.Stroke(), 1, c.Pens.Detail)
	for i, r := range p.rows {
		r.draw(c, p.indent, i == p.lit && !r.Disabled)
	}
}

func (r row) draw(c look.Canvas, indent int, lit bool) {
	if r.isRule() {
		c.Stipple(gfx.Inset(r.box, 2, 2), gfx.Checker, c.Pens.Detail)
		return
	}
	text, background := menuPens(c, lit)
	c.Fill(r.box, background)
	at := image.Pt(r.box.Min.X+indent, r.box.Min.Y+(r.box.Dy()-gfx.CellSize)/2)
	c.Text(at, r.Label, text)
	if r.Image != nil {
		c.Blit(image.Pt(at.X+r.imageLeft(), gfx.Centre(r.Image.Bounds().Size(), r.box).Min.Y), r.Image)
	}
	if r.Checked {
		drawMark(c, gfx.Box(r.box.Min.X, at.Y, indent, gfx.CellSize), checkMark(), text)
	}
	at.X = r.box.Max.X - 4 - gfx.TextSize(r.rightText).X
	c.Text(at, r.rightText, text)
	if r.Command != 0 {
		key := checkWidth(c.Lores)
		drawMark(c, gfx.Box(at.X-key-2, at.Y, key, gfx.CellSize), amigaKey(), text)
	}
	if r.Disabled {
		c.Stipple(r.box, gfx.Ghost, background)
	}
}
