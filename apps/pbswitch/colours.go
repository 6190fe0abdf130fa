package pbswitch

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/look"
)

const depth = 4

// The user chooses the first eight pens. The other eight are shades of them, so
// that the buttons stay round in any colours.
const (
	penBackdrop gfx.Pen = iota
	penInk
	penShine
	penPanel
	penColor4
	penColor5
	penKey
	penGlow

	penColor4Light
	penColor4Dark
	penColor5Light
	penColor5Dark
	penPanelDark // the complement of penPanel, so a string gadget's cursor
	penKeyDark
	penKeyLight // the complement of penInk, so the letter under that cursor
	penBackdropDark

	chosenPens = int(penColor4Light)
)

// shadesOf returns the light and the dark shade of a player's pen.
func shadesOf(pen gfx.Pen) (light, dark gfx.Pen) {
	if pen == penColor5 {
		return penColor5Light, penColor5Dark
	}
	return penColor4Light, penColor4Dark
}

var furniture = look.Pens{
	Detail: penInk, Block: penShine, Background: penPanel, Text: penInk,
	Shine: penShine, Shadow: penInk, Fill: penBackdrop, FillText: penShine, Highlight: penShine,
}

// colours are those that the user chooses.
type colours [chosenPens]gfx.Color

func defaultColours() colours { return colours{0x248, 0x000, 0xFFF, 0xAAB, 0xE32, 0xFC2, 0x678, 0x6FC} }

func (c colours) palette() gfx.Palette {
	light := func(pen gfx.Pen, share int) gfx.Color { return blend(c[pen], 0xFFF, share) }
	dark := func(pen gfx.Pen, share int) gfx.Color { return blend(c[pen], 0x000, share) }
	return append(c[:],
		light(penColor4, 6), dark(penColor4, 5), light(penColor5, 8), dark(penColor5, 4),
		dark(penPanel, 5), dark(penKey, 7), light(penKey, 6), dark(penBackdrop, 7))
}

// blend returns a colour moved so many sixteenths of the way to another.
func blend(from, to gfx.Color, share int) gfx.Color {
	mix := func(a, b int) int { return (a*(16-share) + b*share + 8) / 16 }
	r, g, b := from.Levels()
	toR, toG, toB := to.Levels()
	return gfx.RGB(mix(r, toR), mix(g, toG), mix(b, toB))
}

// legibleOn returns the pen, of ink and shine, that stands out against another.
// Ink is preferred, so it is given up only for twice the contrast.
func (c colours) legibleOn(pen gfx.Pen) gfx.Pen {
	contrast := func(other gfx.Pen) int {
		d := brightness(c[pen]) - brightness(c[other])
		return max(d, -d)
	}
	if contrast(penShine) > 2*contrast(penInk) {
		return penShine
	}
	return penInk
}

func brightness(c gfx.Color) int {
	r, g, b := c.Levels()
	return 3*r + 6*g + b
}

func coloursFile() saved.File[colours] {
	return saved.File[colours]{
		Name: "PBSwitchColor.def", Kind: "PBSwitchColor", Version: 1,
		Comment: "color PEN RGB, with a hexadecimal digit each for red, green and blue",
		Default: defaultColours, Parse: (*colours).parse, Print: colours.entries,
	}
}

func (c colours) entries() (entries [][]string) {
	for pen, colour := range c {
		entries = append(entries, []string{"color", strconv.Itoa(pen), colour.String()})
	}
	return entries
}

func (c *colours) parse(e saved.Entry) error {
	if e.Key != "color" {
		return e.Unknown()
	}
	pen, err := e.Int(0, 0, chosenPens-1)
	if err = cmp.Or(err, e.Want(2)); err != nil {
		return err
	}
	rgb, err := strconv.ParseUint(e.Words[1], 16, 12)
	if err != nil || len(e.Words[1]) != 3 {
		return fmt.Errorf("color needs three hexadecimal digits, such as 05A, not %.40q", e.Words[1])
	}
	c[pen] = gfx.Color(rgb)
	return nil
}
