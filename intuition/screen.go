package intuition

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"slices"

	"github.com/lorraine/lorraine/intuition/exec"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/look"
)

// Mode is a screen's resolution, in the Amiga's own bits.
type Mode uint16

// A screen is Lores or Hires, and either may have Lace added.
const (
	Lores Mode = 0      // 320 wide, up to 32 colours
	Hires Mode = 0x8000 // 640 wide, up to 16 colours
	Lace  Mode = 0x0004 // twice the lines
)

// dot returns how many dots a pixel takes, across and down.
func (m Mode) dot() image.Point {
	dot := image.Pt(2, 2)
	if m&Hires != 0 {
		dot.X = 1
	}
	if m&Lace != 0 {
		dot.Y = 1
	}
	return dot
}

const (
	// maxScreens lets the palettes of all that show fit one indexed picture.
	maxScreens      = 7
	minScreenHeight = 16
	beepFields      = 4
)

// NewScreen describes a screen to open.
type NewScreen struct {
	Title   string
	Mode    Mode
	Depth   int // bitplanes: 1 to 5, or to 4 in hires
	Height  int // 0 for as many lines as the display has
	Palette gfx.Palette
	Pens    look.Pens // if zero, those of the look's Workbench
	NoBar   bool      // hide the title bar, except while it holds the menus
	NTSC    bool      // with NTSC's taller pixels on a PAL machine too, while it hides all others
}

// A Screen is a bitmap with its own mode and colours, as wide as the display.
type Screen struct {
	in           *Intuition
	title        string
	mode         Mode
	pens         look.Pens
	noBar        bool
	palette      gfx.Palette
	bitmap       *gfx.Bitmap
	damage       image.Rectangle // what must be redrawn before the bitmap is shown
	top          int             // how far it is dragged down, in dots
	beep         int             // fields left of a flash
	windows      []*Window       // back first
	cancelAtExit func()

	floating []image.Rectangle // the only parts that show, or nil; see Float

	ntsc     bool
	colors   []color.RGBA // see SetColors
	image    *gfx.Image   // see SetImage
	imageAt  image.Point
	firstPen uint8 // where its palette begins in the last picture
}

// OpenScreen opens a screen in front of all others.
func (in *Intuition) OpenScreen(t *exec.Task, spec NewScreen) (*Screen, error) {
	lines, planes := in.standard.Display().Y/spec.Mode.dot().Y, 5
	if spec.Mode&Hires != 0 {
		planes = 4
	}
	switch {
	case spec.Depth < 1 || spec.Depth > planes:
		return nil, fmt.Errorf("a screen of this mode has 1 to %d bitplanes, not %d", planes, spec.Depth)
	case spec.Height != 0 && (spec.Height < minScreenHeight || spec.Height > lines):
		return nil, fmt.Errorf("a screen of this mode has %d to %d lines, not %d", minScreenHeight, lines, spec.Height)
	case len(without(slices.Clone(in.screens), in.workbench)) >= maxScreens-1:
		return nil, errors.New("too many screens are open")
	}
	s := in.addScreen(spec)
	s.cancelAtExit = t.AtExit(s.Close)
	return s, nil
}

func (in *Intuition) addScreen(spec NewScreen) *Screen {
	display, dot := in.standard.Display(), spec.Mode.dot()
	if spec.Height == 0 {
		spec.Height = display.Y / dot.Y
	}
	s := &Screen{
		in: in, title: spec.Title, mode: spec.Mode, pens: spec.Pens, noBar: spec.NoBar, ntsc: spec.NTSC,
		palette: make(gfx.Palette, 1<<spec.Depth),
		bitmap:  gfx.NewBitmap(display.X/dot.X, spec.Height, spec.Depth),
	}
	s.SetPalette(spec.Palette)
	s.damageAll()
	in.screens = toStart(in.screens, s)
	return s
}

// Close closes the screen and its windows. The Workbench screen stays open.
func (s *Screen) Close() {
	in := s.in
	if s == in.workbench || !slices.Contains(in.screens, s) {
		return
	}
	in.saveBeforeClose()
	if in.grab != nil && in.grab.screen == s {
		in.releaseGrab()
	}
	for len(s.windows) > 0 {
		s.windows[0].Close()
	}
	in.screens = without(in.screens, s)
	in.stale = true
	s.cancelAtExit()
}

// Bounds returns the screen's pixels.
func (s *Screen) Bounds() image.Rectangle { return s.bitmap.Bounds() }

// NewBitmap returns an empty bitmap of the screen's depth, for a picture on a
// gadget or in a menu.
func (s *Screen) NewBitmap(width, height int) *gfx.Bitmap {
	return gfx.NewBitmap(width, height, s.bitmap.Depth())
}

// Pens returns the pen for each role. On the Workbench they change with the look.
func (s *Screen) Pens() look.Pens {
	if s.pens == (look.Pens{}) {
		return s.in.look.Style().Pens
	}
	return s.pens
}

// Palette returns a copy of the screen's colours.
func (s *Screen) Palette() gfx.Palette { return slices.Clone(s.palette) }

// SetPalette loads the colour registers from pen 0 on, recolouring every pixel at once.
func (s *Screen) SetPalette(palette gfx.Palette) {
	copy(s.palette, palette)
	s.colors = nil
	s.in.stale = true
}

// SetTitle changes what the bar shows when the active window has no title for it.
func (s *Screen) SetTitle(title string) {
	s.title = title
	s.damageBar()
}

// Beep flashes the background colour.
func (s *Screen) Beep() {
	s.beep = beepFields
	s.in.stale = true
}

func (s *Screen) tickBeep() {
	if s.beep > 0 {
		s.beep--
		s.in.stale = true
	}
}

// ToFront puts the screen in front of all others.
func (s *Screen) ToFront() { s.rearrange(toStart) }

// ToBack puts the screen behind all others.
func (s *Screen) ToBack() { s.rearrange(toEnd) }

// rearrange also hands the keyboard to the new front screen, so that nobody
// types into a window that cannot be seen.
func (s *Screen) rearrange(move func([]*Screen, *Screen) []*Screen) {
	in := s.in
	if slices.Contains(in.screens, s) {
		in.screens = move(in.screens, s)
		in.stale = true
		in.screens[0].activateRecent()
	}
}

// activateRecent activates the window that was last active on this screen.
func (s *Screen) activateRecent() {
	for _, w := range slices.Backward(s.in.recent) {
		if w.screen == s {
			w.Activate()
			return
		}
	}
}

// dragTo moves the screen's top edge, keeping its bar on the display.
func (s *Screen) dragTo(top int) {
	lowest := s.in.standard.Display().Y - look.TitleHeight*s.mode.dot().Y
	s.top = max(0, min(top, lowest)) &^ 1 // whole lines of a field
	s.in.stale = true
}

func (s *Screen) lores() bool { return s.mode&Hires == 0 }

func (s *Screen) bar() image.Rectangle {
	return gfx.Box(0, 0, s.Bounds().Dx(), s.in.look.Style().BarHeight)
}

func (s *Screen) barTitle() string {
	if w := s.in.active(); w != nil && w.screen == s && w.screenTitle != "" {
		return w.screenTitle
	}
	return s.title
}

// origin returns the dot at which the screen begins.
func (s *Screen) origin() image.Point { return image.Pt(0, s.top+s.in.alertHeight()) }

// pixelAt converts a dot of the display to a pixel of the screen.
func (s *Screen) pixelAt(dot image.Point) image.Point {
	dot, size := dot.Sub(s.origin()), s.mode.dot()
	// Shifts round down above the screen too, where division would not.
	return image.Pt(dot.X>>(size.X-1), dot.Y>>(size.Y-1))
}

// dotAt converts a pixel of the screen to a dot of the display.
func (s *Screen) dotAt(pixel image.Point) image.Point {
	size := s.mode.dot()
	return image.Pt(pixel.X*size.X, pixel.Y*size.Y).Add(s.origin())
}

// mouse returns the pixel that the pointer is on.
func (s *Screen) mouse() image.Point { return s.pixelAt(s.in.pointer) }

// screenAt returns the screen that shows at a dot, or nil.
func (in *Intuition) screenAt(dot image.Point) *Screen {
	for _, s := range in.screens {
		if dot.Y >= s.origin().Y {
			return s
		}
	}
	return nil
}

// windowAt returns the window that shows at a pixel. There is none where the
// bar shows, which is in front of backdrop windows only.
func (s *Screen) windowAt(pixel image.Point) *Window {
	for _, w := range slices.Backward(s.windows) {
		if w.has(Backdrop) && !s.noBar && pixel.In(s.bar()) {
			break
		}
		if pixel.In(w.box) {
			return w
		}
	}
	return nil
}
