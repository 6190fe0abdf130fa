package intuition

import (
	"github.com/lorraine/lorraine/intuition/gfx"
)

// Memory returns the bytes that the open screens, windows and requesters
// would take as bitplanes.
func (in *Intuition) Memory() int {
	bytes := 0
	for _, s := range in.screens {
		bytes += planarSize(s.bitmap)
		for _, w := range s.windows {
			bytes += planarSize(w.bitmap)
			for _, r := range w.requesters {
				bytes += planarSize(r.bitmap)
			}
		}
	}
	return bytes
}

// planarSize counts each row of each plane in whole 16-bit words.
func planarSize(b *gfx.Bitmap) int {
	return (b.Bounds().Dx() + 15) / 16 * 2 * b.Bounds().Dy() * b.Depth()
}
