// Package art has P.B.Switch's pens, and draws the parts that its screens are
// made of: metalwork, lamps, buttons and lettering.
package art

import (
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/look"
)

// Depth is the screen's number of bitplanes.
const Depth = 4

// The user chooses the first eight pens. The other eight are shades of them, so
// that the buttons stay round in any colours.
const (
	PenBackdrop gfx.Pen = iota
	PenInk
	PenShine
	PenPanel
	PenColor4
	PenColor5
	PenKey
	PenGlow

	PenColor4Light
	PenColor4Dark
	PenColor5Light
	PenColor5Dark
	PenPanelDark // the complement of PenPanel, so it colours a string gadget's cursor
	PenKeyDark
	PenKeyLight // the complement of PenInk, so it colours the letter under that cursor
	PenBackdropDark

	ChosenPens = int(PenColor4Light)
)

// shadesOf returns the light and the dark shade of a player's pen.
func shadesOf(pen gfx.Pen) (light, dark gfx.Pen) {
	if pen == PenColor5 {
		return PenColor5Light, PenColor5Dark
	}
	return PenColor4Light, PenColor4Dark
}

// Furniture has the pens of the menus and the requesters.
var Furniture = look.Pens{
	Detail: PenInk, Block: PenShine, Background: PenPanel, Text: PenInk,
	Shine: PenShine, Shadow: PenInk, Fill: PenBackdrop, FillText: PenShine, Highlight: PenShine,
}

// Colours are those that the user chooses.
type Colours [ChosenPens]gfx.Color

// DefaultColours returns the built-in colours.
func DefaultColours() Colours { return Colours{0x248, 0x000, 0xFFF, 0xAAB, 0xE32, 0xFC2, 0x678, 0x6FC} }

// Palette returns the colours followed by their shades.
func (c Colours) Palette() gfx.Palette {
	light := func(pen gfx.Pen, share int) gfx.Color { return blend(c[pen], 0xFFF, share) }
	dark := func(pen gfx.Pen, share int) gfx.Color { return blend(c[pen], 0x000, share) }
	return append(c[:],
		light(PenColor4, 6), dark(PenColor4, 5), light(PenColor5, 8), dark(PenColor5, 4),
		dark(PenPanel, 5), dark(PenKey, 7), light(PenKey, 6), dark(PenBackdrop, 7))
}

// blend returns a colour moved so many sixteenths of the way to another.
func blend(from, to gfx.Color, share int) gfx.Color {
	mix := func(a, b int) int { return (a*(16-share) + b*share + 8) / 16 }
	r, g, b := from.Levels()
	toR, toG, toB := to.Levels()
	return gfx.RGB(mix(r, toR), mix(g, toG), mix(b, toB))
}

// LegibleOn returns the pen, of ink and shine, that stands out against another.
// Ink is preferred, so it is given up only for twice the contrast.
func (c Colours) LegibleOn(pen gfx.Pen) gfx.Pen {
	contrast := func(other gfx.Pen) int {
		d := brightness(c[pen]) - brightness(c[other])
		return max(d, -d)
	}
	if contrast(PenShine) > 2*contrast(PenInk) {
		return PenShine
	}
	return PenInk
}

func brightness(c gfx.Color) int {
	r, g, b := c.Levels()
	return 3*r + 6*g + b
}
