package tube

import (
	"image"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/intuition"
)

// Aspect returns a picture in the shape that it had on a monitor, one pixel to
// the width of a dot: 640x512 for a PAL screen, and 640x473 for an NTSC one.
func Aspect(p *intuition.Picture) image.Image { return screenshot(p, 1, false) }

// CRT returns a picture as the CRT look shows it, three times the size of Aspect.
func CRT(p *intuition.Picture) image.Image { return screenshot(p, 3, true) }

func screenshot(p *intuition.Picture, scale int, crt bool) image.Image {
	dots, aspect := span(p)
	room := enlarge(dots, aspect, scale)
	var t Tube
	t.Show(p, Place(p, room, apps.Scale(scale)), crt)
	return t.image()
}

func (t *Tube) image() *image.RGBA {
	m := image.NewRGBA(image.Rectangle{Max: t.setting.Room})
	for i, p := range t.Pix {
		to := m.Pix[4*i:][:4]
		to[0], to[1], to[2] = p.levels()
		to[3] = 0xFF
	}
	return m
}
