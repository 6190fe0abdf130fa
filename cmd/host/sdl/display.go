//go:build cgo

package sdl

import (
	"errors"
	"fmt"
	"image"
	"os"
	"slices"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/cmd/host/tube"
	"github.com/lorraine/lorraine/intuition"
)

// A display is SDL's window. The tube makes every pixel of it, so all that SDL
// does is copy.
type display struct {
	window   *sdl.Window
	renderer *sdl.Renderer
	texture  *sdl.Texture // holds the tube's pixels
	standard intuition.Standard

	tube    tube.Tube
	picture intuition.Picture // as shown, with the pointer drawn in
	view    view
	notice  string
	stale   bool // the window must be drawn even if the picture is the same
}

func openDisplay(c Config) (*display, error) {
	if err := start(sdl.INIT_VIDEO); err != nil {
		return nil, fmt.Errorf("no display (%w); use --headless to run without one", err)
	}
	d := &display{standard: c.Standard, stale: true}
	if err := d.open(c); err != nil {
		return nil, errors.Join(err, d.close())
	}
	return d, nil
}

func (d *display) open(c Config) error {
	// With no display SDL falls back on a driver that shows nothing.
	driver, err := sdl.GetCurrentVideoDriver()
	if err != nil || slices.Contains([]string{"offscreen", "dummy", "evdev"}, driver) && os.Getenv("SDL_VIDEODRIVER") != driver {
		return errors.New("no display to open a window on; use --headless to run without one")
	}
	least := tube.Room(c.Standard, 1, image.Point{})
	const flags = sdl.WINDOW_HIDDEN | sdl.WINDOW_RESIZABLE | sdl.WINDOW_ALLOW_HIGHDPI
	d.window, err = sdl.CreateWindow(c.Title, sdl.WINDOWPOS_CENTERED, sdl.WINDOWPOS_CENTERED, int32(least.X), int32(least.Y), flags)
	if err == nil {
		d.renderer, err = sdl.CreateRenderer(d.window, -1, 0)
	}
	if err == nil {
		d.window.SetMinimumSize(int32(least.X/2), int32(least.Y/2))
		err = d.resize(c.Prefs.Scale)
	}
	if err == nil {
		_, err = sdl.ShowCursor(sdl.DISABLE)
	}
	if err != nil {
		return fmt.Errorf("no window (%w); use --headless to run without one", err)
	}
	d.window.SetPosition(sdl.WINDOWPOS_CENTERED, sdl.WINDOWPOS_CENTERED)
	return nil
}

// size returns the size of the window in pixels, and in its own coordinates.
func (d *display) size() (pixels, points image.Point, err error) {
	width, height, err := d.renderer.GetOutputSize()
	across, down := d.window.GetSize()
	return image.Pt(max(1, int(width)), max(1, int(height))), image.Pt(max(1, int(across)), max(1, int(down))), err
}

// resize gives the window the size that suits a scale.
func (d *display) resize(scale apps.Scale) error {
	pixels, points, err := d.size()
	if err != nil {
		return err
	}
	index, err := d.window.GetDisplayIndex()
	if err != nil {
		return err
	}
	bounds, err := sdl.GetDisplayUsableBounds(index)
	if err != nil {
		return err
	}
	desktop := image.Pt(int(bounds.W), int(bounds.H)).Mul(pixels.X).Div(points.X)
	if scale <= 0 {
		desktop = desktop.Mul(15).Div(16) // leaves room for the title bar
	}
	room := tube.Room(d.standard, scale, desktop)
	size := room.Mul(points.X).Add(image.Pt(pixels.X-1, pixels.X-1)).Div(pixels.X)
	d.window.SetSize(int32(size.X), int32(size.Y))
	return nil
}

func (d *display) fullscreen() bool { return d.window.GetFlags()&sdl.WINDOW_FULLSCREEN != 0 }

func (d *display) hidden() bool {
	return d.window.GetFlags()&(sdl.WINDOW_HIDDEN|sdl.WINDOW_MINIMIZED) != 0
}

// shows reports whether the window is up to date with a picture.
func (d *display) shows(p *intuition.Picture) bool {
	return !d.stale && p.Serial == d.picture.Serial && p.Pointer.Equal(d.picture.Pointer)
}

func (d *display) show(p *intuition.Picture, prefs apps.Prefs) error {
	room, points, err := d.size()
	if err != nil {
		return err
	}
	resized := room != d.view.Room
	p.WithPointer(&d.picture)
	d.view, d.stale = view{tube.Place(p, room, prefs.Scale), points}, false
	damage := d.tube.Show(&d.picture, d.view.Layout, prefs.CRT)
	if resized || d.texture == nil {
		d.lose()
		d.stale = false
		if d.texture, err = d.newTexture(room); err != nil {
			return err
		}
		damage = []image.Rectangle{{Max: room}}
	}
	for _, r := range damage {
		if err := upload(d.texture, d.tube.Pix, room.X, r); err != nil {
			return err
		}
	}
	if err := d.renderer.Copy(d.texture, nil, nil); err != nil {
		return err
	}
	d.renderer.Present()
	return nil
}

func (d *display) newTexture(size image.Point) (*sdl.Texture, error) {
	return d.renderer.CreateTexture(sdl.PIXELFORMAT_RGB888, sdl.TEXTUREACCESS_STREAMING, int32(size.X), int32(size.Y))
}

// upload copies a part of some pixels to the same part of a texture.
func upload(t *sdl.Texture, pix []tube.Pixel, width int, r image.Rectangle) error {
	return t.Update(rect(r), unsafe.Pointer(&pix[r.Min.Y*width+r.Min.X]), 4*width)
}

func rect(r image.Rectangle) *sdl.Rect {
	return &sdl.Rect{X: int32(r.Min.X), Y: int32(r.Min.Y), W: int32(r.Dx()), H: int32(r.Dy())}
}

// lose drops the texture, as when the graphics card has been reset.
func (d *display) lose() {
	if d.texture != nil {
		_ = d.texture.Destroy() // the binding reports any earlier error of SDL's as this one's
	}
	d.texture, d.stale = nil, true
}

func (d *display) close() error {
	d.lose()
	stop(sdl.INIT_VIDEO)
	return nil
}
