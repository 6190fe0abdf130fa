package tube

import (
	"image"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/intuition"
)

// A Layout is the place of a picture among the host's pixels.
type Layout struct {
	Room    image.Point     // the size of the window's inside
	Picture image.Rectangle // the rest is border
	dots    image.Point     // that the picture spans
}

// Place centres a picture in a room, in its true shape. A scale that is too
// large for the room gives way to the largest that is not.
func Place(p *intuition.Picture, room image.Point, scale apps.Scale) Layout {
	dots, aspect := span(p)
	size := fit(image.Pt(dots.X*aspect.X, dots.Y*aspect.Y), room)
	if scale == apps.ScaleInteger {
		scale = apps.MaxScale
	}
	for n := int(scale); n > 0; n-- {
		if whole := enlarge(dots, aspect, n); whole.X <= room.X && whole.Y <= room.Y {
			size = whole
			break
		}
	}
	corner := room.Sub(size).Div(2)
	return Layout{room, image.Rectangle{Min: corner, Max: corner.Add(size)}, dots}
}

// Dot returns the dot of the picture that is nearest to a pixel of the room.
func (l Layout) Dot(at image.Point) image.Point {
	along := func(pixel, pixels, dots int) int {
		return max(0, min((2*pixel+1)*dots/max(1, 2*pixels), dots-1))
	}
	at = at.Sub(l.Picture.Min)
	return image.Pt(along(at.X, l.Picture.Dx(), l.dots.X), along(at.Y, l.Picture.Dy(), l.dots.Y))
}

// Room returns a window's first size in host pixels, given the space that the desktop has for it.
func Room(s intuition.Standard, scale apps.Scale, desktop image.Point) image.Point {
	halves, step := 2*int(scale), 2
	switch scale {
	case apps.ScaleInteger:
		halves = 2 * int(apps.MaxScale)
	case apps.ScaleFit:
		// Half steps still give each line of a PAL screen whole pixels.
		halves, step = 2*int(apps.MaxScale), 1
	}
	for ; ; halves -= step {
		room := enlarge(s.Display().Div(2), s.DotAspect(), halves)
		if halves <= 2 || room.X <= desktop.X && room.Y <= desktop.Y {
			return room
		}
	}
}

// span returns the size of a picture in dots, and the proportions of one dot.
func span(p *intuition.Picture) (dots, aspect image.Point) {
	return image.Pt(p.Size.X*p.Dot.X, p.Size.Y*p.Dot.Y), image.Pt(p.Aspect.X/p.Dot.X, p.Aspect.Y/p.Dot.Y)
}

// enlarge returns the size of so many dots when each is n pixels wide.
func enlarge(dots, aspect image.Point, n int) image.Point {
	return image.Pt(n*dots.X, divRound(n*dots.Y*aspect.Y, aspect.X))
}

// fit returns the largest size of a shape that goes into a room.
func fit(shape, room image.Point) image.Point {
	if room.X*shape.Y <= room.Y*shape.X {
		return image.Pt(room.X, max(1, divRound(room.X*shape.Y, shape.X)))
	}
	return image.Pt(max(1, divRound(room.Y*shape.X, shape.Y)), room.Y)
}

func divRound(a, b int) int { return (a + b/2) / b }
