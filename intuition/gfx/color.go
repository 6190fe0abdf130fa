package gfx

import (
	"fmt"
	"image/color"
)

// Color is the 12-bit value of a colour register, 0xRGB.
type Color uint16

// RGB returns the colour with three levels from 0 to 15.
func RGB(red, green, blue int) Color { return Color(red&15<<8 | green&15<<4 | blue&15) }

// Levels returns the red, green and blue levels, from 0 to 15.
func (c Color) Levels() (red, green, blue int) {
	return int(c >> 8 & 15), int(c >> 4 & 15), int(c & 15)
}

// Wide returns the colour with 8 bits a channel: 05A becomes 0055AA.
func (c Color) Wide() color.RGBA {
	r, g, b := c.Levels()
	return color.RGBA{R: uint8(r * 17), G: uint8(g * 17), B: uint8(b * 17), A: 0xFF}
}

// String returns three hexadecimal digits, such as 05A.
func (c Color) String() string { return fmt.Sprintf("%03X", uint16(c&0xFFF)) }

// A Palette gives each pen its colour.
type Palette []Color
