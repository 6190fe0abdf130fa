// Package look draws Intuition's borders, bars and gadgets in the style of one
// release of the system. Intuition knows only the Look interface, so a look can be
// swapped while programs run, and another can be written outside this package.
package look

import (
	"image"
	"strings"

	"github.com/lorraine/lorraine/intuition/gfx"
	romsfree "github.com/lorraine/lorraine/roms-free"
)

// A Look decides how everything that Intuition draws appears.
type Look interface {
	// Style returns the look's font, colours and pointers, which must not be changed.
	Style() *Style

	// Place returns the box of a system gadget in a window or screen bar of the
	// given size, or an empty one if the look has no such gadget.
	Place(part Part, size image.Point, lores bool) image.Rectangle
	// Bar draws a screen's title bar, with no gadgets.
	Bar(c Canvas, width int, title string)
	// Frame draws a window's border and title, with no gadgets.
	Frame(c Canvas, f Frame)
	// Part draws a system gadget.
	Part(c Canvas, part Part, box image.Rectangle, state PartState)

	// Panel draws a raised frame, or a sunken one for something that is only displayed.
	Panel(c Canvas, box image.Rectangle, sunken bool)
	// Button draws an empty button and returns the pen for what goes on it.
	Button(c Canvas, box image.Rectangle, pressed bool) gfx.Pen
	// Track draws a proportional gadget or, if plain is set, a slider.
	Track(c Canvas, box, knob image.Rectangle, plain, held bool)
	// Field draws the surround of a string gadget.
	Field(c Canvas, box image.Rectangle)
	// Icon draws a picture in the middle of its box.
	Icon(c Canvas, box image.Rectangle, art romsfree.Art, selected bool)

	// Requester draws a requester's background and the panel for its text, and returns
	// the pen for that text.
	Requester(c Canvas, box, panel image.Rectangle) gfx.Pen
	// Choice is Button for a requester.
	Choice(c Canvas, box image.Rectangle, pressed bool) gfx.Pen
}

// Style is the part of a look that is data.
type Style struct {
	Name          string // the release, such as "2.0"
	Font          *romsfree.Font
	Palette       gfx.Palette // of the Workbench screen
	Pens          Pens        // of the Workbench screen
	Arrow, Busy   romsfree.Art
	PointerColors [3]gfx.Color // registers 17 to 19
	AlertColor    gfx.Color    // of an alert that the machine survives
	BarHeight     int
}

// Pens says which of a screen's pens draws each part of the interface.
type Pens struct {
	// Bars and menus are Detail on Block, and so are the borders of 1.3. A highlighted
	// menu line inverts the two low bits of both pens.
	Detail, Block gfx.Pen

	Background, Text gfx.Pen
	Shine, Shadow    gfx.Pen // the lit and the dark edge
	Fill, FillText   gfx.Pen // an active border or a pressed button
	Highlight        gfx.Pen // text that stands out
}

// A Canvas is a port together with what is needed to draw borders and gadgets on it.
type Canvas struct {
	gfx.RastPort
	Pens  Pens
	Lores bool // pixels are twice as wide, so upright strokes take half as many
}

// Stroke returns the width of an upright stroke.
func (c Canvas) Stroke() int { return fromHires(2, c.Lores) }

// fromHires converts a width in hires pixels to those of the screen.
func fromHires(width int, lores bool) int {
	if lores {
		return (width + 1) / 2
	}
	return width
}

// Part names a system gadget.
type Part uint8

// The system gadgets. 1.3 has ToBack and ToFront where 2.0 has Depth and Zoom.
const (
	Close Part = iota
	Zoom
	Depth
	ToBack
	ToFront
	Size
	Drag
)

func (p Part) String() string {
	return [...]string{"Close", "Zoom", "Depth", "ToBack", "ToFront", "Size", "Drag"}[p]
}

// PartState is what changes a system gadget's picture.
type PartState struct {
	Active  bool // its window is the active one
	Pressed bool
	OnBar   bool // it belongs to a screen
}

// A Frame describes a window's border, in the window's coordinates.
type Frame struct {
	Size   image.Point
	Inner  image.Rectangle // what the border leaves for the program
	Bar    image.Rectangle // the title bar between its gadgets
	Title  string
	Active bool
}

// TitleHeight is the height of the top border in both looks.
const TitleHeight = 11

// titleAt returns where a title begins: clear of the close gadget, if any.
func titleAt(f Frame, lores bool) image.Point {
	if f.Bar.Min.X == 0 {
		return image.Pt(4, 1)
	}
	return image.Pt(max(fromHires(30, lores), f.Bar.Min.X+2), 1)
}

// fit cuts text to the whole characters that go in a width.
func fit(text string, width int) string {
	for i := range text {
		width -= gfx.CellSize
		if width < 0 {
			return text[:i]
		}
	}
	return text
}

// Named returns the look of a release, "1.3" or "2.0".
func Named(name string) (Look, bool) {
	switch strings.TrimSpace(name) {
	case "1.3":
		return V13(), true
	case "2.0", "2":
		return V20(), true
	}
	return nil, false
}
