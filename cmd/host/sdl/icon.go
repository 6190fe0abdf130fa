//go:build cgo

package sdl

import (
	"image"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/lorraine/lorraine/intuition/look"
	romsfree "github.com/lorraine/lorraine/roms-free"
)

// icon returns the Workbench's disk as a square picture. The background that is
// not enclosed by the disk is left clear.
func icon() *image.RGBA {
	const side, across, down = 128, 3, 6 // its pixels are hires
	art, palette := romsfree.DiskIcon(), look.V20().Style().Palette
	m := image.NewRGBA(image.Rect(0, 0, side, side))
	corner := image.Pt(side-across*art.Width, side-down*art.Height).Div(2)
	for y := range down * art.Height {
		row := art.Pix[y/down*art.Width:][:art.Width]
		first, last := 0, len(row)
		for first < last && row[first] == 0 {
			first++
		}
		for first < last && row[last-1] == 0 {
			last--
		}
		for x := across * first; x < across*last; x++ {
			m.SetRGBA(corner.X+x, corner.Y+y, palette[row[x/across]].Wide())
		}
	}
	return m
}

func setIcon(w *sdl.Window, m *image.RGBA) error {
	size := m.Bounds().Size()
	surface, err := sdl.CreateRGBSurfaceWithFormat(0, int32(size.X), int32(size.Y), 32, uint32(sdl.PIXELFORMAT_RGBA32))
	if err != nil {
		return err
	}
	defer surface.Free()
	copy(surface.Pixels(), m.Pix)
	w.SetIcon(surface)
	return nil
}
