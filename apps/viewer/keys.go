package viewer

import (
	"image"

	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/input"
)

// scrollKey returns how far a key scrolls: an arrow by a step, with Shift by a page,
// and with Alt or Ctrl to the end. Space and Backspace turn pages.
func scrollKey(m intuition.Message, step, page image.Point) image.Point {
	const toTheEnd = 1 << 24
	if m.Class&(intuition.RawKey|intuition.VanillaKey) == 0 || m.Released {
		return image.Point{}
	}
	switch {
	case m.Qualifier.Has(input.Alt | input.Ctrl):
		step = image.Pt(toTheEnd, toTheEnd)
	case m.Qualifier.Has(input.Shift):
		step = page
	}
	switch m.Key {
	case input.KeyUpArrow:
		return image.Pt(0, -step.Y)
	case input.KeyDownArrow:
		return image.Pt(0, step.Y)
	case input.KeyLeftArrow:
		return image.Pt(-step.X, 0)
	case input.KeyRightArrow:
		return image.Pt(step.X, 0)
	case input.KeyBackspace:
		return image.Pt(0, -page.Y)
	case input.KeySpace:
		return image.Pt(0, page.Y)
	}
	return image.Point{}
}
