package art

import (
	"image"

	"github.com/lorraine/lorraine/intuition/gfx"
)

// The name, in square pixels. Its two full stops are lenses.
var (
	logoInitials = []string{
		"########............########...........",
		"#########...........#########..........",
		"###...###...........###...###..........",
		"###...###...........###...###..........",
		"###...###...........########...........",
		"#########...........########...........",
		"########............###...###..........",
		"###.................###...###..........",
		"###.................###...###..........",
		"###.................#########..........",
		"###.................########...........",
	}
	logoSwitch = []string{
		".#####.##....##.##.######..#####.##..##",
		"######.##....##.##.######.######.##..##",
		"##.....##....##.##...##...##.....##..##",
		"##.....##.##.##.##...##...##.....##..##",
		"#####..##.##.##.##...##...##.....######",
		".#####.##.##.##.##...##...##.....######",
		"....##.##.##.##.##...##...##.....##..##",
		"....##.##.##.##.##...##...##.....##..##",
		"######.########.##...##...######.##..##",
		"#####...##..##..##...##....#####.##..##",
	}
)

var cup = []string{
	"..#######..",
	"###########",
	"#.#######.#",
	"#.#######.#",
	".#########.",
	"...#####...",
	"....###....",
	".....#.....",
	"....###....",
	"..#######..",
}

// DrawLogo draws the name in the middle of a box, enlarged by a whole number.
func (c Colours) DrawLogo(rp gfx.RastPort, box image.Rectangle, scale int) {
	second := len(logoInitials) + 2
	origin := gfx.Centre(image.Pt(2*len(logoSwitch[0]), second+len(logoSwitch)).Mul(scale), box).Min
	at := func(x, y, width, height int) image.Rectangle {
		return gfx.Box(2*x*scale, y*scale, 2*width*scale, height*scale).Add(origin)
	}
	c.drawArt(rp, origin, logoInitials, scale)
	c.drawArt(rp, origin.Add(image.Pt(0, second*scale)), logoSwitch, scale)
	Lens(rp, at(10, 4, 8, 7), PenColor4)
	Lens(rp, at(31, 4, 8, 7), PenColor5)
}

// DrawCup draws a small trophy in the middle of a box.
func (c Colours) DrawCup(rp gfx.RastPort, box image.Rectangle) {
	c.drawArt(rp, gfx.Centre(image.Pt(2*len(cup[0]), len(cup)), box).Min, cup, 1)
}

// drawArt draws a shaded picture of square pixels, enlarged by a whole number.
func (c Colours) drawArt(rp gfx.RastPort, at image.Point, art []string, scale int) {
	c.shade(rp, gfx.Box(at.X, at.Y, 2*scale*len(art[0]), scale*len(art)), func(rp gfx.RastPort, pen gfx.Pen) {
		for y, row := range art {
			for x, pixel := range row {
				if pixel == '#' {
					rp.Fill(gfx.Box(2*scale*x, scale*y, 2*scale, scale).Add(at), pen)
				}
			}
		}
	})
}

// DrawTitle writes large, shaded letters in the middle of a box.
func (c Colours) DrawTitle(rp gfx.RastPort, box image.Rectangle, text string) {
	letters := gfx.Centre(image.Pt(box.Dx(), gfx.CellSize*large.Y), box)
	c.shade(rp, letters, func(rp gfx.RastPort, pen gfx.Pen) { BigText(rp, letters, text, large, pen) })
}

// shade draws something in bands, from one player's colour at the top of a box
// to the other's at the bottom.
func (c Colours) shade(rp gfx.RastPort, box image.Rectangle, draw func(gfx.RastPort, gfx.Pen)) {
	bands := [...]gfx.Pen{PenShine, PenColor5Light, PenColor5, PenColor5, PenColor4Light, PenColor4, PenColor4, PenColor4}
	for i, pen := range bands {
		if (pen == PenColor4 || pen == PenColor5) && c.LegibleOn(pen) != PenInk {
			pen, _ = shadesOf(pen) // it is too dark to show on ink
		}
		top, bottom := box.Dy()*i/len(bands), box.Dy()*(i+1)/len(bands)
		draw(rp.Clip(gfx.Box(box.Min.X, box.Min.Y+top, box.Dx(), bottom-top)), pen)
	}
}

// DrawBigCup draws the trophy at twice the size.
func (c Colours) DrawBigCup(rp gfx.RastPort, at image.Point) { c.drawArt(rp, at, cup, 2) }
