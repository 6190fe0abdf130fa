//go:build cgo

package sdl

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"os"
	"slices"
	"strings"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/cmd/host/tube"
	"github.com/lorraine/lorraine/intuition"
)

// headlessDrivers are the video drivers that SDL falls back on when there is no display.
var headlessDrivers = []string{"offscreen", "dummy", "evdev"}

// resizeRedraws is how many times a window is drawn again after a change of size.
// OpenGL drivers see the new size only as they cycle through their buffers.
const resizeRedraws = 3

// A display is SDL's window. The tube makes every pixel of it, so all that SDL
// does is copy. It never waits for the monitor's refresh.
type display struct {
	window           *sdl.Window
	renderer         *sdl.Renderer
	driver           string
	standard         intuition.Standard
	title            string   // the machine's
	cursor           bool     // the host's pointer shows
	hasWindowManager bool     // an event from a window manager has arrived
	windowed         sdl.Rect // the bounds to restore, if fullscreen was done by resizing
	switched         bool     // the window's next move comes of fullscreen, not of the user

	scale          apps.Scale
	crt            bool
	tube           tube.Tube
	picture        intuition.Picture // as shown, with the pointer drawn in
	view           view
	notice         string
	frame, caption texture // hold the tube's pixels and the notice's
	stale          bool    // the window must be drawn even if the picture is the same
	redrawsLeft    int     // after a change of size
}

// openDisplay makes a window that does not show yet.
func openDisplay(c Config) (*display, error) {
	d := &display{standard: c.Standard, scale: c.Prefs.Scale, crt: c.Prefs.CRT, stale: true}
	err := start(sdl.INIT_VIDEO, func() (err error) {
		d.driver, err = sdl.GetCurrentVideoDriver()
		if err != nil {
			return err
		}
		if slices.Contains(headlessDrivers, d.driver) && !strings.EqualFold(os.Getenv("SDL_VIDEODRIVER"), d.driver) {
			return errors.New("none was found")
		}
		return d.open(c)
	})
	if err != nil {
		return nil, fmt.Errorf("no display for a window (%w); use --headless to run without one", err)
	}
	return d, nil
}

func (d *display) open(c Config) (err error) {
	const flags = sdl.WINDOW_HIDDEN | sdl.WINDOW_RESIZABLE | sdl.WINDOW_ALLOW_HIGHDPI
	size := rect(image.Rectangle{Max: tube.Room(c.Standard, 1, image.Point{})})
	d.window, err = sdl.CreateWindow(c.Title, sdl.WINDOWPOS_CENTERED, sdl.WINDOWPOS_CENTERED, size.W, size.H, flags)
	if err != nil {
		return err
	}
	d.renderer, err = sdl.CreateRenderer(d.window, -1, 0)
	if err != nil {
		return err
	}
	d.window.SetMinimumSize(size.W/2, size.H/2)
	_, err = sdl.ShowCursor(sdl.DISABLE)
	err = errors.Join(err, setIcon(d.window, icon()), d.resize())
	d.window.SetPosition(sdl.WINDOWPOS_CENTERED, sdl.WINDOWPOS_CENTERED)
	return err
}

// size returns the size of the window in pixels, and in its own coordinates.
func (d *display) size() (pixels, points image.Point, err error) {
	width, height, err := d.renderer.GetOutputSize()
	across, down := d.window.GetSize()
	return image.Pt(max(1, int(width)), max(1, int(height))), image.Pt(max(1, int(across)), max(1, int(down))), err
}

// resize gives the window the size that suits the scale.
func (d *display) resize() error {
	pixels, points, err := d.size()
	if err != nil {
		return err
	}
	_, bounds, err := d.monitor()
	if err != nil {
		return err
	}
	desktop := image.Pt(int(bounds.W), int(bounds.H)).Mul(pixels.X).Div(points.X)
	if d.scale <= 0 {
		desktop = desktop.Mul(15).Div(16) // leaves room for the title bar
	}
	roundUp := image.Pt(pixels.X-1, pixels.X-1)
	size := tube.Room(d.standard, d.scale, desktop).Mul(points.X).Add(roundUp).Div(pixels.X)
	d.window.SetSize(int32(size.X), int32(size.Y))
	return nil
}

// setTitle follows the machine's title when that changes.
func (d *display) setTitle(title string) {
	title = strings.TrimSuffix("Lorraine: "+cmp.Or(title, "Workbench"), ": Workbench")
	if d.title != "" && d.title != title {
		d.window.SetTitle(title)
	}
	d.title = title
}

func (d *display) showCursor(show bool) {
	if show == d.cursor {
		return
	}
	d.cursor = show
	state := sdl.DISABLE
	if show {
		state = sdl.ENABLE
	}
	_, _ = sdl.ShowCursor(state) // it returns the old state, and never an error
}

func (d *display) hidden() bool {
	return d.window.GetFlags()&(sdl.WINDOW_HIDDEN|sdl.WINDOW_MINIMIZED) != 0
}

// shows reports whether the window is up to date with a picture.
func (d *display) shows(p *intuition.Picture) bool {
	return !d.stale && p.Serial == d.picture.Serial && p.Pointer.Equal(d.picture.Pointer)
}

// viewOf returns how a picture shows in the window at its present size.
func (d *display) viewOf(p *intuition.Picture) (view, error) {
	room, points, err := d.size()
	return view{tube.Place(p, room, d.scale), points}, err
}

func (d *display) show(p *intuition.Picture) error {
	v, err := d.viewOf(p)
	if err != nil {
		return err
	}
	p.WithPointer(&d.picture)
	damage := d.tube.Show(&d.picture, v.Layout, d.crt)
	if len(damage) == 0 && !d.stale {
		return nil // something was drawn over with the same pixels
	}
	d.redrawsLeft = max(0, d.redrawsLeft-1)
	if v.Room != d.view.Room {
		d.redrawsLeft = resizeRedraws
	}
	d.view, d.stale = v, d.redrawsLeft > 0
	if err := d.frame.load(d.renderer, d.tube.Pix, v.Room, damage...); err != nil {
		return err
	}
	if err := d.renderer.Copy(d.frame.handle, nil, nil); err != nil {
		return err
	}
	if err := d.showNotice(v.Room); err != nil {
		return err
	}
	d.renderer.Present()
	return nil
}

func (d *display) showNotice(room image.Point) error {
	if d.notice == "" {
		return nil
	}
	c := tube.NewCaption(d.notice, room)
	if err := d.caption.load(d.renderer, c.Pix, c.Size, image.Rectangle{Max: c.Size}); err != nil {
		return err
	}
	return d.renderer.Copy(d.caption.handle, nil, rect(c.Place))
}

// resetTextures must follow a reset of the graphics card.
func (d *display) resetTextures() {
	d.frame.destroy()
	d.caption.destroy()
	d.stale = true
}

func (d *display) close() {
	// These cannot fail, but the binding reports any message from SDL as an error.
	_, _ = d.renderer.Destroy(), d.window.Destroy()
	stop(sdl.INIT_VIDEO)
}
