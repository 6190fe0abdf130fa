//go:build cgo

package sdl

import (
	"image"
	"runtime"
	"slices"
	"testing"
	"testing/synctest"
	"time"
	"unsafe"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/veandco/go-sdl2/sdl"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/cmd/host"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/host/tube"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/gfx/gfxtest"
	"github.com/lorraine/lorraine/intuition/input"
)

// A desk is a Window on SDL's dummy driver, which any one thread may use and
// which has the software renderer. Its program does what keys tell it to.
type desk struct {
	testing.TB
	*Window
	machine *apps.Machine
}

const white, magenta tube.Pixel = 0xFFFFFF, 0xFF00FF

func obey(p *apps.Process) error {
	w, err := p.OpenWindow(intuition.NewWindow{Title: "Desk", Box: gfx.Box(100, 50, 200, 100), IDCMP: intuition.RawKey})
	for err == nil {
		m, prefs := w.Next(), p.Prefs()
		switch {
		case m.Released:
		case m.Key == input.KeyF1:
			w.Canvas().Fill(w.Inner(), 2)
		case m.Key == input.KeyF2:
			prefs.CRT = true
		case m.Key == input.KeyF3:
			prefs.Fullscreen = !prefs.Fullscreen
		}
		p.SetPrefs(prefs)
	}
	return err
}

func openDesk(t testing.TB) *desk {
	return openDeskFor(t, apps.Program{Name: "desk", Main: obey}, Config{})
}

func openDeskFor(t testing.TB, program apps.Program, c Config) *desk {
	runtime.LockOSThread()
	t.Cleanup(runtime.UnlockOSThread)
	t.Setenv("SDL_VIDEODRIVER", "dummy")
	t.Setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1") // since that gives no window the focus
	prefs := apps.DefaultPrefs()
	prefs.Scale = 1
	c.Prefs, c.Mute, c.Warn = prefs, true, func(err error) { t.Error(err) }
	w, err := OpenWindow(c)
	require.NoError(t, err)
	if watch := w.controllers.watch; watch != nil {
		require.NoError(t, watch.Close()) // simulated time would stand still while that is read
	}
	d := &desk{t, w, apps.New(apps.Config{Prefs: prefs}, program)}
	t.Cleanup(func() {
		d.machine.Close()
		require.NoError(t, w.Close())
	})
	for d.field(); d.display.stale; {
		d.field()
	}
	return d
}

// atDesk runs a test in simulated time, so that no field is late on a busy host.
func atDesk(t *testing.T, test func(*testing.T, *desk)) {
	synctest.Test(t, func(t *testing.T) { test(t, openDesk(t)) })
}

// field runs the host's loop once.
func (d *desk) field() host.Activity {
	activity, err := d.Await(d.Context())
	require.NoError(d, err)
	require.NoError(d, d.Show(machine.Native(d.machine), d.machine.Step(activity.Events...)))
	return activity
}

// push pads an event, since SDL reads as much as its largest kind has.
func push[E any, P interface {
	*E
	sdl.Event
}](d *desk, e P) {
	padded := struct {
		event E
		_     sdl.CEvent
	}{event: *e}
	_, err := sdl.PushEvent(P(&padded.event))
	require.NoError(d, err)
}

func (d *desk) tap(place sdl.Scancode, mod uint16) {
	key := sdl.Keysym{Scancode: place, Mod: mod}
	push(d, &sdl.KeyboardEvent{Type: sdl.KEYDOWN, State: sdl.PRESSED, Keysym: key})
	push(d, &sdl.KeyboardEvent{Type: sdl.KEYUP, State: sdl.RELEASED, Keysym: key})
}

// pixels reads back what SDL has drawn.
func (d *desk) pixels() []tube.Pixel {
	room := d.display.view.Room
	pix := make([]tube.Pixel, room.X*room.Y)
	require.NoError(d, d.display.renderer.ReadPixels(nil, sdl.PIXELFORMAT_RGB888, unsafe.Pointer(&pix[0]), 4*room.X))
	for i := range pix {
		pix[i] &= white
	}
	return pix
}

// deface paints over the window behind its back.
func (d *desk) deface() {
	require.NoError(d, d.display.renderer.SetDrawColor(0xFF, 0, 0xFF, 0xFF))
	require.NoError(d, d.display.renderer.Clear())
}

// showsMachine reports whether the window has just what a fresh tube would.
func (d *desk) showsMachine() bool {
	var p intuition.Picture
	var fresh tube.Tube
	d.machine.Picture().WithPointer(&p)
	fresh.Show(&p, tube.Place(&p, d.display.view.Room, d.machine.Prefs().Scale), d.machine.Prefs().CRT)
	return slices.Equal(fresh.Pix, d.pixels())
}

func TestInputShowsInTheNextField(t *testing.T) {
	atDesk(t, func(t *testing.T, d *desk) {
		require.True(t, d.showsMachine())
		d.tap(sdl.SCANCODE_F1, 0)
		push(d, &sdl.MouseMotionEvent{Type: sdl.MOUSEMOTION, X: 400, Y: 300})
		d.field()
		assert.Equal(t, white, d.pixels()[200*640+200])
		assert.Equal(t, image.Pt(400, 300), d.machine.Picture().Pointer.At)
		assert.True(t, d.showsMachine())
	})
}

func TestInputComesAfterTheFieldsThatPassedWhileIdle(t *testing.T) {
	atDesk(t, func(t *testing.T, d *desk) {
		time.Sleep(3 * time.Second)
		d.field()
		time.Sleep(d.machine.Timing().Duration(3) + time.Millisecond)
		d.tap(sdl.SCANCODE_F1, 0)
		woken := time.Now()
		assert.Empty(t, d.field().Events)
		assert.Empty(t, d.field().Events)
		assert.Len(t, d.field().Events, 2)
		assert.Equal(t, white, d.pixels()[200*640+200])
		assert.Zero(t, time.Since(woken))
		assert.Zero(t, d.pacer.IdleFor())
	})
}

func TestAnUnchangedPictureIsNotDrawnAgain(t *testing.T) {
	atDesk(t, func(t *testing.T, d *desk) {
		d.tap(sdl.SCANCODE_F1, 0)
		d.field()
		d.deface()
		d.field()
		d.tap(sdl.SCANCODE_F1, 0) // draws the same again
		d.field()
		assert.Equal(t, magenta, d.pixels()[0])

		for _, e := range []sdl.Event{
			&sdl.WindowEvent{Type: sdl.WINDOWEVENT, Event: sdl.WINDOWEVENT_EXPOSED},
			&sdl.RenderEvent{Type: sdl.RENDER_DEVICE_RESET},
		} {
			d.deface()
			d.handle(e)
			d.field()
			assert.True(t, d.showsMachine(), "after %T", e)
		}
	})
}

func TestANoticeComesAndGoes(t *testing.T) {
	atDesk(t, func(t *testing.T, d *desk) {
		d.Notice("Saved")
		d.field()
		assert.False(t, d.showsMachine())
		time.Sleep(noticeTime)
		d.field()
		assert.True(t, d.showsMachine())
	})
}

func TestPrefsActAtOnce(t *testing.T) {
	atDesk(t, func(t *testing.T, d *desk) {
		plain := d.pixels()
		d.tap(sdl.SCANCODE_F2, 0)
		d.field()
		assert.True(t, d.showsMachine())
		assert.False(t, slices.Equal(plain, d.pixels()))
		for _, want := range []bool{true, false} {
			d.tap(sdl.SCANCODE_F3, 0)
			d.field()
			assert.Equal(t, want, d.display.fullscreen())
		}
	})
}

func TestPrefsLeaveAloneWhatTheyDidNotChange(t *testing.T) {
	atDesk(t, func(t *testing.T, d *desk) {
		d.display.crt = true // as by a flag, over the preferences of a recording
		d.tap(sdl.SCANCODE_F3, 0)
		d.field()
		assert.True(t, d.display.crt)
	})
}

func TestAClickJustAfterTheWindowIsSized(t *testing.T) {
	atDesk(t, func(t *testing.T, d *desk) {
		d.display.window.SetSize(840, 612)
		push(d, &sdl.MouseMotionEvent{Type: sdl.MOUSEMOTION, X: 400, Y: 300})
		push(d, &sdl.MouseButtonEvent{Type: sdl.MOUSEBUTTONDOWN, State: sdl.PRESSED, Button: sdl.BUTTON_LEFT})
		assert.Equal(t, []input.Event{moveTo(300, 250), {Kind: input.ButtonDown}}, d.field().Events)
		assert.True(t, d.showsMachine())
	})
}

func TestTheHostsKeysNeverReachTheMachine(t *testing.T) {
	atDesk(t, func(t *testing.T, d *desk) {
		keys := func(a host.Activity) []input.Event {
			return slices.DeleteFunc(a.Events, func(e input.Event) bool { return e.Kind != input.KeyDown && e.Kind != input.KeyUp })
		}
		d.tap(sdl.SCANCODE_F11, 0)
		assert.Empty(t, keys(d.field()))
		assert.True(t, d.display.fullscreen())
		assert.True(t, d.machine.Prefs().Fullscreen, "the preferences agree")
		d.tap(sdl.SCANCODE_F2, 0)
		d.field()
		assert.True(t, d.display.fullscreen(), "another preference leaves it so")
		d.tap(sdl.SCANCODE_RETURN, sdl.KMOD_LALT)
		assert.Empty(t, keys(d.field()))
		assert.False(t, d.display.fullscreen())
		assert.False(t, d.machine.Prefs().Fullscreen)

		for _, place := range []sdl.Scancode{sdl.SCANCODE_F12, sdl.SCANCODE_PRINTSCREEN} {
			d.tap(place, 0)
			activity := d.field()
			assert.True(t, activity.Screenshot)
			assert.Empty(t, keys(activity))
			assert.False(t, d.field().Screenshot)
		}
	})
}

func TestOnlyTheChordLeavesAKiosk(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := openDeskFor(t, apps.Program{Name: "desk", Main: obey}, Config{Kiosk: true})
		const chord = sdl.KMOD_LCTRL | sdl.KMOD_LALT | sdl.KMOD_RSHIFT
		for _, place := range []sdl.Scancode{sdl.SCANCODE_F3, sdl.SCANCODE_F3, sdl.SCANCODE_F11, sdl.SCANCODE_F12, sdl.SCANCODE_RETURN, sdl.SCANCODE_Q} {
			d.tap(place, chord&^sdl.KMOD_SHIFT)
			d.tap(sdl.SCANCODE_W, chord)
			d.handle(&sdl.QuitEvent{})
			d.handle(&sdl.WindowEvent{Event: sdl.WINDOWEVENT_CLOSE})
			d.handle(&sdl.DropEvent{Type: sdl.DROPFILE, File: "/a.adf"})
			activity := d.field()
			assert.Equal(t, host.Activity{Events: activity.Events}, activity)
			assert.True(t, d.display.fullscreen())
			assert.Empty(t, d.display.notice)
		}
		d.tap(sdl.SCANCODE_Q, chord)
		assert.True(t, d.field().Closed)
	})
}

func TestTheHostsPointerShowsInTheBorder(t *testing.T) {
	atDesk(t, func(t *testing.T, d *desk) {
		d.display.window.SetSize(840, 612)
		for _, x := range []int32{99, 100, 739, 740, 400} {
			push(d, &sdl.MouseMotionEvent{Type: sdl.MOUSEMOTION, X: x, Y: 300})
			d.field()
			shown, err := sdl.ShowCursor(sdl.QUERY)
			require.NoError(t, err)
			assert.Equal(t, x < 100 || x >= 740, shown == sdl.ENABLE, "at %d", x)
		}
	})
}

func TestDroppedFilesArePassedOnOnce(t *testing.T) {
	atDesk(t, func(t *testing.T, d *desk) {
		for _, e := range []sdl.DropEvent{
			{Type: sdl.DROPBEGIN}, {Type: sdl.DROPFILE, File: "/a disk.adf"}, {Type: sdl.DROPTEXT, File: "words"},
			{Type: sdl.DROPFILE, File: "/süß.iff"}, {Type: sdl.DROPCOMPLETE},
		} {
			d.handle(&e)
		}
		assert.Equal(t, []string{"/a disk.adf", "/süß.iff"}, d.field().Dropped)
		assert.Empty(t, d.field().Dropped)
	})
}

func TestTheTitleFollowsTheMachines(t *testing.T) {
	atDesk(t, func(t *testing.T, d *desk) {
		for _, c := range [][2]string{{"PopTris", "Lorraine: PopTris"}, {"Workbench", "Lorraine"}, {"Say", "Lorraine: Say"}, {"", "Lorraine"}} {
			require.NoError(t, d.Show(titled{machine.Native(d.machine), c[0]}, nil))
			assert.Equal(t, c[1], d.display.window.GetTitle())
		}
	})
}

type titled struct {
	machine.Machine
	title string
}

func (m titled) Status() machine.Status {
	status := m.Machine.Status()
	status.Title = m.title
	return status
}

func TestStoredIcon(t *testing.T) { gfxtest.Match(t, "icon", icon()) }

// BenchmarkPresent has a picture that stays the same, which must cost nothing.
func BenchmarkPresent(b *testing.B) {
	d := openDesk(b)
	d.deface()
	m := machine.Native(d.machine)
	b.ReportAllocs()
	for b.Loop() {
		if err := d.Show(m, nil); err != nil {
			b.Fatal(err)
		}
	}
	redrawn := slices.DeleteFunc(d.pixels(), func(p tube.Pixel) bool { return p == magenta })
	b.ReportMetric(float64(len(redrawn)), "pixels-redrawn")
}
