package viewer

import (
	"image"
	"slices"
	"sort"
	"strings"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/viewer/internal/document"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/look"
)

const (
	pageMargin = 2                // pixels left of the text
	linkHeight = gfx.CellSize + 2 // of a guide's lines, so that links have room for frames
)

// A page is a window that scrolls over a node's lines, below a head of gadgets.
type page struct {
	w            *intuition.Window
	head         []*intuition.Gadget
	across, down *intuition.Gadget

	node       *document.Node
	lineHeight int
	lines      []document.Line
	links      []shownLink
}

type shownLink struct {
	document.Link

	gadget *intuition.Gadget
}

func openPage(p *apps.Process, spec intuition.NewWindow) (*page, error) {
	g := &page{
		across: &intuition.Gadget{Name: "across", Kind: intuition.Scroller{Horizontal: true}, InBorder: true},
		down:   &intuition.Gadget{Name: "down", Kind: intuition.Scroller{}, InBorder: true},
	}
	spec.Flags, spec.IDCMP = framed|intuition.SizeGadget|intuition.SizeBottom, messages
	spec.MinSize, spec.Menus = image.Pt(200, 80), projectMenu()
	var err error
	g.w, err = p.OpenWindow(spec)
	return g, err
}

func (g *page) window() *intuition.Window { return g.w }
func (*page) animating() bool             { return false }
func (*page) tick()                       {}

func (g *page) describe(s *state) {
	s.Width, s.Height, s.Left, s.Top = g.across.Total, g.down.Total, g.across.Value, g.down.Value
}

// body returns the part of the window that the lines have.
func (g *page) body() image.Rectangle {
	body := g.w.Inner()
	body.Min = body.Min.Add(image.Pt(pageMargin, 1))
	for _, gadget := range g.head {
		body.Min.Y = min(max(body.Min.Y, gadget.Box.Max.Y+4), body.Max.Y)
	}
	return body
}

// show lays a node out for the window's size, and scrolls to a line of the node's source.
func (g *page) show(node *document.Node, source int) {
	size := g.body().Size()
	g.across.Visible, g.down.Visible = size.X/gfx.CellSize, size.Y/g.lineHeight
	g.node, g.lines = node, node.Lines(g.across.Visible, g.w.Screen().Pens())
	g.across.Total, g.down.Total = 0, len(g.lines)
	for _, line := range g.lines {
		g.across.Total = max(g.across.Total, len(line.Cells))
	}
	g.across.ScrollTo(0)
	g.down.ScrollTo(sort.Search(len(g.lines), func(i int) bool { return g.lines[i].Source >= source }))
	g.draw()
}

// topSourceLine returns the line of the node's source that is at the top of the window.
func (g *page) topSourceLine() int {
	if g.down.Value >= len(g.lines) {
		return 0
	}
	return g.lines[g.down.Value].Source
}

func (g *page) handle(m intuition.Message) bool {
	by := scrollKey(m, image.Pt(1, 1), image.Pt(g.across.Visible, max(g.down.Visible-1, 1)))
	switch {
	case m.Class == intuition.NewSize || m.Class == intuition.RefreshWindow:
		g.show(g.node, g.topSourceLine())
	case m.Class == intuition.MouseMove || by != image.Point{}:
		g.across.ScrollTo(g.across.Value + by.X)
		g.down.ScrollTo(g.down.Value + by.Y)
		g.draw()
	}
	return false
}

func (g *page) draw() {
	c, body := g.w.Canvas(), g.body()
	c.Fill(c.Bounds(), c.Pens.Background)
	if len(g.head) > 0 {
		c.Fill(gfx.Box(0, body.Min.Y-3, g.w.Box().Dx(), 1), c.Pens.Shadow)
		c.Fill(gfx.Box(0, body.Min.Y-2, g.w.Box().Dx(), 1), c.Pens.Shine)
	}
	gadgets := slices.Concat(g.head, []*intuition.Gadget{g.across, g.down})
	g.links = nil
	left, right := g.across.Value, g.across.Value+g.across.Visible
	for y, line := range g.lines[g.down.Value:min(g.down.Value+g.down.Visible, len(g.lines))] {
		corner := body.Min.Add(image.Pt(-left*gfx.CellSize, y*g.lineHeight))
		g.drawCells(c, corner, line, left, min(right, len(line.Cells)))
		for _, link := range line.Links {
			if link.To > left && link.From < right {
				gadget := g.linkGadget(c, corner, line, link)
				g.links, gadgets = append(g.links, shownLink{link, gadget}), append(gadgets, gadget)
			}
		}
	}
	g.w.SetGadgets(gadgets...)
}

// drawCells draws a part of a line whose first cell would be at a corner.
func (g *page) drawCells(c look.Canvas, corner image.Point, line document.Line, from, to int) {
	for x := from; x < to; x++ {
		at := corner.Add(image.Pt(x*gfx.CellSize, 0))
		c.Fill(gfx.Box(at.X, at.Y, gfx.CellSize, g.lineHeight), line.Cells[x].Paper)
		line.Cells[x].Draw(c.RastPort, at.Add(image.Pt(0, (g.lineHeight-gfx.CellSize)/2)))
	}
}

// linkGadget returns a link as a raised button, which sinks when it is pressed.
func (g *page) linkGadget(c look.Canvas, corner image.Point, line document.Line, link document.Link) *intuition.Gadget {
	box := gfx.Box(corner.X+link.From*gfx.CellSize-1, corner.Y, (link.To-link.From)*gfx.CellSize+2, g.lineHeight)
	picture := func(pressed bool) *gfx.Bitmap {
		b := g.w.Screen().NewBitmap(box.Dx(), box.Dy())
		c.RastPort = b.RastPort(c.Font)
		label, lit, dark := document.Line{Cells: slices.Clone(line.Cells[link.From:link.To])}, c.Pens.Shine, c.Pens.Shadow
		if pressed {
			lit, dark = dark, lit
			for i := range label.Cells {
				label.Cells[i].Ink, label.Cells[i].Paper = c.Pens.FillText, c.Pens.Fill
			}
		}
		g.drawCells(c, image.Pt(1, 0), label, 0, len(label.Cells))
		c.Bevel(b.Bounds(), 1, lit, dark)
		return b
	}
	return &intuition.Gadget{
		Name: strings.TrimSpace(line.Label(link)), Box: box, Image: picture(false), SelectImage: picture(true),
		Kind: intuition.Boolean{Highlight: intuition.HighlightImage},
	}
}
