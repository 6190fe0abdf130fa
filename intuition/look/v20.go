package look

import (
	"image"
	"sync"

	"github.com/lorraine/lorraine/intuition/gfx"
	romsfree "github.com/lorraine/lorraine/roms-free"
)

// V20 returns the grey, bevelled look of release 2.0.
func V20() Look { return v20{} }

type v20 struct{}

var style20 = sync.OnceValue(func() *Style {
	return &Style{
		Name:    "2.0",
		Font:    romsfree.Plain(),
		Palette: gfx.Palette{0xAAA, 0x000, 0xFFF, 0x68B},
		Pens: Pens{
			Detail: 0, Block: 1, Background: 0, Text: 1,
			Shine: 2, Shadow: 1, Fill: 3, FillText: 1, Highlight: 2,
		},
		Arrow:         romsfree.Arrow20(),
		Busy:          romsfree.Busy20(),
		PointerColors: [3]gfx.Color{0xE44, 0x000, 0xEEA},
		AlertColor:    0xFA2,
		BarHeight:     11,
	}
})

func (v20) Style() *Style { return style20() }

func (v20) Place(part Part, size image.Point, lores bool) image.Rectangle {
	closeWidth, cell, corner := 20, 23, image.Pt(18, 10)
	if lores {
		closeWidth, cell, corner = 15, 17, image.Pt(13, 11)
	}
	switch part {
	case Close:
		return gfx.Box(0, 0, closeWidth, TitleHeight)
	case Zoom:
		return gfx.Box(size.X-2*cell-1, 0, cell+1, TitleHeight)
	case Depth:
		return gfx.Box(size.X-cell-1, 0, cell+1, TitleHeight)
	case Size:
		return image.Rectangle{Min: size.Sub(corner), Max: size}
	}
	return image.Rectangle{}
}

func (l v20) Bar(c Canvas, width int, title string) {
	c.Fill(gfx.Box(0, 0, width, l.Style().BarHeight), c.Pens.Block)
	c.Text(image.Pt(5, 1), fit(title, l.Place(Depth, image.Pt(width, 0), c.Lores).Min.X-5), c.Pens.Detail)
}

// borderPens returns the fill of a border and the pen of the text on it.
func borderPens(p Pens, active bool) (fill, text gfx.Pen) {
	if active {
		return p.Fill, p.FillText
	}
	return p.Background, p.Text
}

func (v20) Frame(c Canvas, f Frame) {
	fill, text := borderPens(c.Pens, f.Active)
	c.Fill(gfx.Box(0, 0, f.Size.X, f.Inner.Min.Y), fill)
	c.Fill(gfx.Box(0, 0, f.Inner.Min.X, f.Size.Y), fill)
	c.Fill(gfx.Box(f.Inner.Max.X, 0, f.Size.X-f.Inner.Max.X, f.Size.Y), fill)
	c.Fill(gfx.Box(0, f.Inner.Max.Y, f.Size.X, f.Size.Y-f.Inner.Max.Y), fill)
	edge(c, gfx.Inset(f.Inner, -1, -1), c.Pens.Shadow, c.Pens.Shine)
	edge(c, image.Rectangle{Max: f.Size}, c.Pens.Shine, c.Pens.Shadow)
	c.Fill(gfx.Box(1, TitleHeight-1, f.Size.X-1, 1), c.Pens.Shadow)
	at := titleAt(f, c.Lores)
	c.Text(at, fit(f.Title, f.Bar.Max.X-at.X), text)
}

// edge draws the one-pixel bevel of a border, whose top runs its whole width.
func edge(c Canvas, r image.Rectangle, upperLeft, lowerRight gfx.Pen) {
	c.Bevel(r, 1, upperLeft, lowerRight)
	c.Plot(r.Max.X-1, r.Min.Y, upperLeft)
}

func (v20) Part(c Canvas, part Part, box image.Rectangle, state PartState) {
	p := c.Pens
	fill, _ := borderPens(p, state.Active)
	bright := p.Background
	if state.Active || state.OnBar {
		bright = p.Shine
	}
	lit, dark := p.Shine, p.Shadow
	if state.Pressed {
		lit, dark = dark, lit
	}
	c.RastPort = c.Offset(box.Min)
	cell := image.Rectangle{Max: box.Size()}
	// Neighbouring cells of the title bar share a groove, a dark and a lit line.
	switch part {
	case Close:
		cell.Max.X--
		c.Fill(gfx.Box(cell.Max.X, 1, 1, TitleHeight-2), p.Shine)
	case Zoom, Depth:
		cell.Min.X++
		c.Fill(gfx.Box(0, 1, 1, TitleHeight-2), p.Shadow)
	}
	c.Fill(cell, fill)
	edge(c, cell, lit, dark)
	if part != Close {
		c.Plot(cell.Min.X, cell.Max.Y-1, dark)
	}
	symbol20(c, part, cell, bright, state.Pressed)
}

// symbol20 draws the sign in a system gadget's cell.
func symbol20(c Canvas, part Part, cell image.Rectangle, bright gfx.Pen, pressed bool) {
	p := c.Pens
	plate := func(r image.Rectangle, fill gfx.Pen) {
		c.Fill(r, fill)
		c.Outline(r, 1, 1, p.Shadow)
	}
	switch part {
	case Close:
		if pressed {
			bright = p.Background
		}
		plate(gfx.Box((cell.Dx()-5)/2, 3, 5, 5), bright)
	case Zoom:
		large := gfx.Box(cell.Min.X+cell.Dx()/4, 2, cell.Dx()-2*(cell.Dx()/4), 7)
		small := gfx.Box(large.Min.X, 2, (large.Dx()+1)/2, 4)
		c.Outline(large, 1, 1, p.Shadow)
		c.Fill(small, bright)
		c.Outline(small, c.Stroke(), 1, p.Shadow)
	case Depth:
		step := cell.Dx() / 5
		back := gfx.Box(cell.Min.X+step, 2, cell.Dx()-3*step, 5)
		plate(back, p.Background)
		plate(back.Add(image.Pt(step, 2)), bright)
		if pressed {
			c.Outline(back, 1, 1, p.Shadow)
		}
	case Size:
		right, base := cell.Max.X-3, cell.Max.Y-3
		left := right - 3 + c.Stroke()
		for y := 2; y < base; y++ {
			left -= c.Stroke()
			c.Fill(image.Rect(left, y, right, y+1), p.Shadow)
			if y > 2 {
				c.Fill(image.Rect(left+c.Stroke(), y, right-1, y+1), bright)
			}
		}
		c.Fill(image.Rect(left, base, right, base+1), p.Shadow)
	}
}

func (v20) Panel(c Canvas, box image.Rectangle, sunken bool) {
	bevel(c, box, c.Stroke(), sunken)
}

func bevel(c Canvas, box image.Rectangle, stroke int, sunken bool) {
	if sunken {
		c.Bevel(box, stroke, c.Pens.Shadow, c.Pens.Shine)
	} else {
		c.Bevel(box, stroke, c.Pens.Shine, c.Pens.Shadow)
	}
}

func (v20) Button(c Canvas, box image.Rectangle, pressed bool) gfx.Pen {
	return button20(c, box, c.Stroke(), pressed)
}

func (v20) Choice(c Canvas, box image.Rectangle, pressed bool) gfx.Pen {
	return button20(c, box, 1, pressed)
}

func button20(c Canvas, box image.Rectangle, stroke int, pressed bool) gfx.Pen {
	face, text := borderPens(c.Pens, pressed)
	c.Fill(box, face)
	bevel(c, box, stroke, pressed)
	return text
}

func (l v20) Track(c Canvas, box, knob image.Rectangle, plain, held bool) {
	c.Fill(box, c.Pens.Background)
	l.Panel(c, box, false)
	if plain {
		c.Fill(knob, c.Pens.Shadow)
		return
	}
	c.Stipple(gfx.Inset(box, 2*c.Stroke(), 2), gfx.Checker, c.Pens.Shadow)
	face, _ := borderPens(c.Pens, held)
	c.Fill(knob, face)
	bevel(c, knob, 1, false)
}

func (l v20) Field(c Canvas, box image.Rectangle) {
	c.Fill(box, c.Pens.Background)
	l.Panel(c, box, false)
	l.Panel(c, gfx.Inset(box, c.Stroke(), 1), true)
}

func (v20) Icon(c Canvas, box image.Rectangle, art romsfree.Art, selected bool) {
	p := c.Pens
	c.Fill(box, p.Background)
	bevel(c, box, 1, selected)
	picture := gfx.Centre(image.Pt(art.Width, art.Height), box)
	var flip gfx.Pen
	if selected {
		flip = 3 // the two planes that the icon has, however many the screen has
		c.Fill(gfx.Inset(box, 1, 1), p.Background^flip)
	}
	c.Art(picture.Min, art, [4]gfx.Pen{gfx.Clear, p.Shadow ^ flip, p.Shine ^ flip, p.Fill ^ flip})
}

func (v20) Requester(c Canvas, box, panel image.Rectangle) gfx.Pen {
	c.Fill(box, c.Pens.Background)
	c.Stipple(box, gfx.Checker, c.Pens.Shine)
	c.Fill(panel, c.Pens.Background)
	bevel(c, panel, 1, true)
	return c.Pens.Text
}
