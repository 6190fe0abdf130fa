package tube

import (
	"image"

	"github.com/lorraine/lorraine/intuition/gfx"
	romsfree "github.com/lorraine/lorraine/roms-free"
)

// A Caption is a notice on a plate, to be laid over the picture.
type Caption struct {
	Pix   []Pixel // row by row
	Size  image.Point
	Place image.Rectangle // in the room; a whole multiple of Size
}

// NewCaption sets a text near the foot of a room. One that needs more than a few
// lines loses its middle, since a file's name is at the end.
func NewCaption(text string, room image.Point) Caption {
	const (
		plate, rim, ink = 0, 1, 2
		padX, padY      = 8, 5
		leading         = gfx.CellSize + 2
		mostLines       = 4
	)
	colours := [...]Pixel{plate: 0x111122, rim: 0x6688BB, ink: 0xFFFFFF}
	zoom := max(1, min(room.X/320, room.Y/256, 2), min(room.X/600, room.Y/360))
	lines := gfx.Wrap(text, max(1, (room.X/zoom-4*padX)/gfx.CellSize))
	if len(lines) > mostLines {
		lines = []string{lines[0], lines[1], "...", lines[len(lines)-1]}
	}
	c := Caption{Size: image.Pt(2*padX, len(lines)*leading-2+2*padY)}
	for _, line := range lines {
		c.Size.X = max(c.Size.X, gfx.TextSize(line).X+2*padX)
	}
	bitmap := gfx.NewBitmap(c.Size.X, c.Size.Y, 2)
	rp := bitmap.RastPort(romsfree.TextMode())
	rp.Outline(bitmap.Bounds(), 1, 1, rim)
	for i, line := range lines {
		rp.TextIn(gfx.Box(0, padY+i*leading, c.Size.X, gfx.CellSize), line, ink)
	}
	for y := range c.Size.Y {
		for _, pen := range bitmap.Row(y) {
			c.Pix = append(c.Pix, colours[pen])
		}
	}
	size := c.Size.Mul(zoom)
	c.Place = gfx.Box((room.X-size.X)/2, room.Y-room.Y/16-size.Y, size.X, size.Y)
	return c
}
