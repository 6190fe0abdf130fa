package intuition

import (
	"image"
	"strings"

	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/look"
)

// appearance is all that a gadget's picture depends on.
type appearance struct {
	label, text                 string
	extent, box                 image.Rectangle
	value, body, total, visible int
	selected, disabled, pressed bool
	image, selectImage          *gfx.Bitmap
	caret                       caret
}

// damageIfChanged damages the gadget's old and new places if it looks different.
func (g *Gadget) damageIfChanged() {
	now := appearance{
		g.Label, g.Text, g.shown.extent, g.Box, g.Value, g.Body, g.Total, g.Visible,
		g.Selected, g.Disabled, g.pressed, g.Image, g.SelectImage, g.caret,
	}
	if now != g.shown {
		now.extent = g.extent()
		g.window.damage(g.shown.extent.Add(g.origin))
		g.window.damage(now.extent.Add(g.origin))
		g.shown = now
	}
}

// extent returns a rectangle around all that the gadget draws.
func (g *Gadget) extent() image.Rectangle {
	extent := g.Box
	if g.Label != "" {
		label := g.Kind.labelBox(g, labelSize(g.Label))
		label.Max.Y++ // for the underline
		extent = extent.Union(label)
	}
	if slider, ok := g.Kind.(Slider); ok {
		extent = extent.Union(slider.numberBox(g))
	}
	return extent
}

// draw paints the gadget on its window's canvas.
func (g *Gadget) draw(c look.Canvas) {
	c.RastPort = c.Clip(g.clipBox()).Offset(g.origin).Clip(g.shown.extent)
	if c.Bounds().Empty() {
		return
	}
	pen := g.Kind.draw(c, g)
	if _, drawsOwnLabel := g.Kind.(FileIcon); !drawsOwnLabel {
		drawLabel(c, g.Kind.labelBox(g, labelSize(g.Label)).Min, g.Label, pen)
	}
	if b, ok := g.Kind.(Boolean); ok {
		b.highlight(c, g)
	}
	if g.Disabled {
		c.Stipple(g.Box, gfx.Ghost, c.Pens.Text)
	}
}

func drawLabel(c look.Canvas, at image.Point, label string, pen gfx.Pen) {
	before, after, underlined := strings.Cut(label, "_")
	c.Text(at, before, pen)
	if underlined {
		at.X += gfx.TextSize(before).X
		c.Text(at, after, pen)
		c.Fill(gfx.Box(at.X, at.Y+gfx.CellSize, gfx.CellSize-1, 1), pen)
	}
}

func labelSize(label string) image.Point {
	before, after, _ := strings.Cut(label, "_")
	return image.Pt(gfx.TextSize(before).X+gfx.TextSize(after).X, gfx.CellSize)
}

// plainLabel returns the label as it reads, without its underscore.
func (g *Gadget) plainLabel() string {
	if _, verbatim := g.Kind.(FileIcon); verbatim {
		return g.Label
	}
	return strings.Replace(g.Label, "_", "", 1)
}

// A gadget kind embeds labelInside or labelLeft to say where its label goes.
type (
	labelInside struct{}
	labelLeft   struct{}
)

func (labelInside) labelBox(g *Gadget, size image.Point) image.Rectangle {
	return gfx.Centre(size, g.Box)
}

func (labelLeft) labelBox(g *Gadget, size image.Point) image.Rectangle {
	return gfx.Centre(size, gfx.Box(g.Box.Min.X-size.X-gfx.CellSize, g.Box.Min.Y, size.X, g.Box.Dy()))
}
