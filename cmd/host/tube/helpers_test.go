package tube

import (
	"image"

	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	romsfree "github.com/lorraine/lorraine/roms-free"
)

// The dots to a pixel of each mode.
var (
	lores = image.Pt(2, 2)
	hires = image.Pt(1, 2)
	laced = image.Pt(1, 1)
)

var (
	fullHD  = image.Pt(1920, 1080)
	ultraHD = image.Pt(3840, 2160)
)

// The pens of a blank picture.
const (
	blue = iota
	white
	black
	orange
	grey
)

// blank returns a picture of so many dots, all in the colour of its border.
func blank(s intuition.Standard, dot, dots image.Point) *intuition.Picture {
	size, aspect := image.Pt(dots.X/dot.X, dots.Y/dot.Y), s.DotAspect()
	return &intuition.Picture{
		Pix: make([]uint8, size.X*size.Y), Size: size, Dot: dot, Aspect: image.Pt(aspect.X*dot.X, aspect.Y*dot.Y),
		Palette: gfx.Palette{0x05A, 0xFFF, 0x000, 0xF80, 0xAAA}, Border: 0x05A,
	}
}

func screen(s intuition.Standard, dot image.Point) *intuition.Picture {
	return blank(s, dot, s.Display())
}

func fill(p *intuition.Picture, r image.Rectangle, pen uint8) {
	r = r.Intersect(image.Rectangle{Max: p.Size})
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			p.Pix[y*p.Size.X+x] = pen
		}
	}
}

// lettered covers a picture with text, in bands of each pen on each other.
func lettered(p *intuition.Picture) *intuition.Picture {
	bitmap := gfx.NewBitmap(p.Size.X, p.Size.Y, 3)
	rp := bitmap.RastPort(romsfree.Plain())
	inks := [][2]gfx.Pen{{white, blue}, {black, grey}, {orange, black}, {blue, white}}
	for y := 0; y < p.Size.Y; y += 10 {
		ink := inks[y/10%len(inks)]
		rp.Fill(gfx.Box(0, y, p.Size.X, 10), ink[1])
		for x := 2; x < p.Size.X; x += 160 {
			rp.Text(image.Pt(x, y+1), "Lorraine Würfel 68k", ink[0])
		}
	}
	for y := range p.Size.Y {
		copy(p.Pix[y*p.Size.X:], bitmap.Row(y))
	}
	return p
}

func (t *Tube) at(x, y int) Pixel { return t.Pix[y*t.setting.Room.X+x] }
