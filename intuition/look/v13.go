package look

import (
	"image"
	"sync"

	"github.com/lorraine/lorraine/intuition/gfx"
	romsfree "github.com/lorraine/lorraine/roms-free"
)

// V13 returns the flat blue and white look of release 1.3.
func V13() Look { return v13{} }

type v13 struct{}

const barHeight13 = 10

var style13 = sync.OnceValue(func() *Style {
	return &Style{
		Name:    "1.3",
		Font:    romsfree.Serif(),
		Palette: gfx.Palette{0x05A, 0xFFF, 0x002, 0xF80},
		Pens: Pens{
			Detail: 0, Block: 1, Background: 0, Text: 1,
			Shine: 1, Shadow: 2, Fill: 3, FillText: 2, Highlight: 3,
		},
		Arrow:         romsfree.Arrow13(),
		Busy:          romsfree.Busy13(),
		PointerColors: [3]gfx.Color{0xD22, 0x000, 0xFCA},
		AlertColor:    0xF22,
		BarHeight:     barHeight13,
	}
})

func (v13) Style() *Style { return style13() }

// Every stroke of 1.3's gadgets is two hires pixels wide, so they are laid out
// in strokes, and the same plan serves lores.

func (v13) Place(part Part, size image.Point, lores bool) image.Rectangle {
	stroke, margin := fromHires(2, lores), fromHires(3, lores)
	switch part {
	case Close:
		return gfx.Box(2*stroke, 0, 12*stroke, barHeight13)
	case ToBack:
		return gfx.Box(size.X-margin-25*stroke, 0, 13*stroke, barHeight13)
	case ToFront:
		return gfx.Box(size.X-margin-13*stroke, 0, 13*stroke, barHeight13)
	case Size:
		return image.Rectangle{Min: size.Sub(image.Pt(8*stroke, 9)), Max: size}
	}
	return image.Rectangle{}
}

func (l v13) Bar(c Canvas, width int, title string) {
	c.Fill(gfx.Box(0, 0, width, barHeight13), c.Pens.Block)
	c.Text(image.Pt(5, 1), fit(title, l.Place(ToBack, image.Pt(width, 0), c.Lores).Min.X-5), c.Pens.Detail)
}

func (v13) Frame(c Canvas, f Frame) {
	c.Outline(image.Rectangle{Max: f.Size}, c.Stroke(), 1, c.Pens.Block)
	c.Fill(gfx.Box(0, 0, f.Size.X, barHeight13), c.Pens.Block)
	at, end := titleAt(f, c.Lores), f.Bar.Max.X-fromHires(3, c.Lores)
	title := fit(f.Title, end-at.X)
	c.Text(at, title, c.Pens.Detail)
	stripes := at.X + gfx.TextSize(title).X + c.Stroke()
	for _, y := range [...]int{2, 6} {
		c.Fill(gfx.Box(stripes, y, end-stripes, 2), c.Pens.Detail)
	}
	if !f.Active {
		c.Stipple(gfx.Box(at.X, 0, end-at.X, barHeight13), gfx.Ghost, c.Pens.Block)
	}
}

func (v13) Part(c Canvas, part Part, box image.Rectangle, state PartState) {
	p, stroke := c.Pens, c.Stroke()
	at := func(x, y, width, height int) image.Rectangle {
		return gfx.Box(x*stroke, y, width*stroke, height).Add(box.Min)
	}
	light := func(r image.Rectangle) {
		c.Fill(r, p.Block)
		c.Outline(r, stroke, 1, p.Detail)
	}
	if p.Shadow == p.Block { // on a screen with dark bars
		p.Shadow = p.Detail
	}
	c.Fill(box, p.Block)
	face := box
	if part != Size {
		c.Outline(box, stroke, 0, p.Detail)
		face = gfx.Inset(box, stroke, 0)
	}
	switch part {
	case Close:
		light(at(2, 1, 8, 8))
		c.Fill(at(5, 4, 2, 2), p.Shadow)
	case ToBack:
		light(at(2, 1, 7, 6))
		c.Fill(at(4, 3, 7, 6), p.Shadow)
	case ToFront:
		c.Fill(at(2, 1, 7, 6), p.Shadow)
		light(at(4, 2, 7, 7))
	case Size:
		light(at(1, 1, 3, 3))
		light(at(3, 3, 4, 5))
	}
	if state.Pressed {
		c.Complement(face)
	}
}

func (v13) Panel(c Canvas, box image.Rectangle, _ bool) {
	c.Outline(box, c.Stroke(), 1, c.Pens.Text)
}

func (l v13) Button(c Canvas, box image.Rectangle, pressed bool) gfx.Pen {
	face, text := borderPens(c.Pens, pressed)
	c.Fill(box, face)
	l.Panel(c, box, pressed)
	return text
}

func (l v13) Track(c Canvas, box, knob image.Rectangle, _, held bool) {
	c.Fill(box, c.Pens.Background)
	l.Panel(c, box, false)
	if held {
		c.Fill(knob, c.Pens.Fill)
	} else {
		c.Fill(knob, c.Pens.Text)
	}
}

func (l v13) Field(c Canvas, box image.Rectangle) {
	c.Fill(box, c.Pens.Background)
	l.Panel(c, box, true)
}

func (v13) Icon(c Canvas, box image.Rectangle, art romsfree.Art, selected bool) {
	p := c.Pens
	picture := gfx.Centre(image.Pt(art.Width, art.Height), box)
	pens := [4]gfx.Pen{gfx.Clear, p.Shadow, p.Shine, p.Fill}
	if selected { // the shape is complemented, and its box is not
		pens = [4]gfx.Pen{gfx.Clear, p.Shine, p.Shadow, p.Background}
	}
	c.Art(picture.Min, art, pens)
}

func (v13) Requester(c Canvas, box, _ image.Rectangle) gfx.Pen {
	c.Fill(box, c.Pens.Block)
	return c.Pens.Detail
}

func (v13) Choice(c Canvas, box image.Rectangle, pressed bool) gfx.Pen {
	p := c.Pens
	face, text := p.Block, p.Detail
	if pressed {
		face, text = p.Shadow, p.Fill
	}
	c.Fill(box, p.Block)
	c.Outline(box, c.Stroke(), 1, p.Fill)
	inner := gfx.Inset(box, 2*c.Stroke(), 2)
	c.Fill(inner, face)
	c.Outline(inner, c.Stroke(), 1, p.Detail)
	return text
}
