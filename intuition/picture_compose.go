package intuition

import (
	"image"
	"slices"

	"github.com/lorraine/lorraine/intuition/gfx"
)

// screenGap is the blank line, in dots, that the copper needs above a screen to
// load its colours.
const screenGap = 2

// A band is the run of lines, in dots, that one screen has to itself.
type band struct {
	screen      *Screen
	top, bottom int
	origin      int // of the screen
}

// Picture returns what the display shows now. Only what has changed since the
// last call is drawn again. With no screen left, the last picture stays.
func (in *Intuition) Picture() *Picture {
	in.findBands()
	for _, b := range in.bands {
		if b.screen.redraw() {
			in.stale = true
		}
	}
	if in.stale && (len(in.bands) > 0 || in.picture.Serial == 0) {
		in.compose()
		in.stale = false
	}
	in.picture.Pointer = in.sprite()
	return &in.picture
}

// PartingPicture returns what showed just before a window or screen last closed.
// It is the final picture of a program that has quit.
func (in *Intuition) PartingPicture() *Picture {
	if in.beforeClose.Serial == 0 {
		return in.Picture()
	}
	return &in.beforeClose
}

// saveBeforeClose saves the picture for PartingPicture, and is called before a window
// or screen closes. Only the first call in a field counts.
func (in *Intuition) saveBeforeClose() {
	if in.beforeCloseField != in.field {
		in.beforeCloseField = in.field
		in.Picture().copyTo(&in.beforeClose)
	}
}

// findBands lists the screens that show, from the bottom of the display up.
func (in *Intuition) findBands() {
	in.bands = in.bands[:0]
	ceiling, bottom := in.alertHeight(), in.standard.Display().Y
	for _, s := range in.screens {
		origin := s.origin().Y
		if s.floats() && ceiling < bottom {
			in.bands = append(in.bands, band{s, ceiling, bottom, origin})
		} else if top := max(origin-screenGap, ceiling); top < bottom {
			in.bands = append(in.bands, band{s, top, bottom, origin})
			bottom = top
		}
	}
	if len(in.bands) > 0 {
		in.bands[len(in.bands)-1].top = ceiling // the highest screen's colour 0 goes all the way up
	}
	if len(in.alerts) > 0 {
		in.bands = append(in.bands, band{in.alerts[0].screen, 0, ceiling, 0})
	}
}

func (in *Intuition) compose() {
	p, area := &in.picture, in.standard.Display()
	p.Serial++
	p.Dot, p.Palette = image.Pt(2, 2), p.Palette[:0]
	for _, b := range in.bands {
		dot := b.screen.mode.dot()
		p.Dot = image.Pt(min(p.Dot.X, dot.X), min(p.Dot.Y, dot.Y))
	}
	p.Aspect = in.standard.pixelAspect(p.Dot)
	if len(in.bands) == 1 && in.bands[0].origin == 0 && len(in.alerts) == 0 {
		area.Y, p.Aspect = in.bands[0].screen.Bounds().Dy()*p.Dot.Y, in.bands[0].screen.aspect()
	}
	p.Size = image.Pt(area.X/p.Dot.X, area.Y/p.Dot.Y)
	p.Pix = slices.Grow(p.Pix[:0], p.Size.X*p.Size.Y)[:p.Size.X*p.Size.Y]
	if len(in.screens) == 0 {
		clear(p.Pix)
		p.Palette, p.Border = append(p.Palette, 0), 0
	}
	for _, b := range in.bands {
		if !b.screen.floats() {
			p.paint(b)
		}
	}
	for _, b := range slices.Backward(in.bands) {
		if b.screen.floats() {
			p.paintFloating(b)
		}
	}
	if len(in.bands) > 0 {
		s := in.bands[0].screen
		p.Front = Front{Bitmap: s.bitmap, Palette: append(p.Front.Palette[:0], s.palette...), Mode: s.mode, Aspect: s.aspect()}
	}
	p.addTrueColor(in.bands)
}

func (s *Screen) aspect() image.Point {
	if s.ntsc {
		return NTSC.pixelAspect(s.mode.dot())
	}
	return s.in.standard.pixelAspect(s.mode.dot())
}

func (s Standard) pixelAspect(dot image.Point) image.Point {
	aspect := s.DotAspect()
	return image.Pt(aspect.X*dot.X, aspect.Y*dot.Y)
}

// addPalette adds a screen's colours to the picture, and returns their first pen.
func (p *Picture) addPalette(s *Screen) uint8 {
	s.firstPen = uint8(len(p.Palette))
	p.Palette = append(p.Palette, s.palette...)
	return s.firstPen
}

// paint adds a screen's colours to the picture and fills its band.
func (p *Picture) paint(b band) {
	s, first := b.screen, p.addPalette(b.screen)
	if s.beep > 0 {
		p.Palette[first] ^= 0x777
	}
	p.Border = p.Palette[first]
	dot := s.mode.dot()
	for y := b.top / p.Dot.Y; y < min(b.bottom/p.Dot.Y, p.Size.Y); y++ {
		row, down := p.Pix[y*p.Size.X:][:p.Size.X], y*p.Dot.Y-b.origin
		switch {
		case down < 0 || down/dot.Y >= s.Bounds().Dy():
			for x := range row {
				row[x] = first
			}
		case first == 0 && dot.X == p.Dot.X:
			copy(row, s.bitmap.Row(down/dot.Y))
		default:
			pens, doubled := s.bitmap.Row(down/dot.Y), uint(dot.X-p.Dot.X)
			for x := range row {
				row[x] = first + pens[x>>doubled]
			}
		}
	}
}

// sprite returns the pointer that the active window has chosen.
func (in *Intuition) sprite() Sprite {
	style := in.look.Style()
	sprite := Sprite{Art: style.Arrow, At: in.pointer, Colors: style.PointerColors}
	switch w := in.active(); {
	case len(in.alerts) > 0 || w == nil:
	case w.busy || w.blocked > 0:
		sprite.Art = style.Busy
	case w.pointer.Pix != nil:
		sprite.Art = w.pointer
	}
	// A screen of 32 colours shares its registers 17 to 19 with the sprite.
	if s := in.screenAt(in.pointer); s != nil && len(s.palette) == 32 {
		sprite.Colors = [3]gfx.Color(s.palette[17:20])
	}
	return sprite
}
