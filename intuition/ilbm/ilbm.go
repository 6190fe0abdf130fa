// Package ilbm reads and writes IFF ILBM, the Amiga's picture format.
package ilbm

import (
	"encoding/binary"
	"image"

	"github.com/lorraine/lorraine/intuition/gfx"
)

// The monitors that may be added to a picture's Mode.
const (
	NTSC = 0x11000
	PAL  = 0x21000
)

// The other bits of a Mode.
const (
	lace      = 0x0004
	halfBrite = 0x0080
	ham       = 0x0800
	extended  = 0x1000 // the upper word names a monitor
	hires     = 0x8000
	monitor   = 0xFFFF1000
)

// A Picture is what an ILBM file holds.
type Picture struct {
	Bitmap       *gfx.Bitmap
	Palette      gfx.Palette
	Mode         uint32      // for the CAMG chunk: a screen's mode bits and its monitor
	Aspect       image.Point // the width and the height of a pixel, in proportion
	Annotation   string      // ASCII; may be empty
	Name, Author string      // likewise

	// Image, unless it is nil, stands in for Bitmap and Palette.
	Image *gfx.Image

	// Encode ignores these.
	Planes int
	Cycles []Cycle
}

// A Cycle is a range of pens whose colours can rotate, as in Deluxe Paint.
type Cycle struct {
	Low, High uint8 // both included
	Rate      int   // 16384 is 60 steps a second
	Reverse   bool  // a step moves each colour down a pen, not up
}

var order = binary.BigEndian
