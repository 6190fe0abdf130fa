//go:build cgo

package sdl

import (
	"encoding/json"
	"image"
	"math"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/veandco/go-sdl2/sdl"

	"github.com/lorraine/lorraine/apps/pbswitch"
	"github.com/lorraine/lorraine/apps/poptris"
	"github.com/lorraine/lorraine/cmd/host/sdl/internal/virtualpad"
	"github.com/lorraine/lorraine/intuition/input"
)

// A visitor holds a virtual controller at a desk.
type visitor struct {
	*desk
	pad *virtualpad.Pad
}

func (d *desk) plugIn() visitor {
	pad, err := virtualpad.Plug()
	require.NoError(d, err)
	d.field()
	return visitor{d, pad}
}

func (v visitor) set(button int, state uint8) []input.Event {
	require.NoError(v, v.pad.SetButton(button, state))
	return v.field().Events
}

func (v visitor) press(button int) {
	v.set(button, sdl.PRESSED)
	v.set(button, sdl.RELEASED)
}

// steerTo pushes the stick toward a dot, and more gently as the pointer nears it.
func (v visitor) steerTo(dot image.Point) {
	for range 300 {
		off := dot.Sub(v.machine.Picture().Pointer.At)
		distance := math.Hypot(float64(off.X), float64(off.Y))
		push := min(0.45+distance/100, 1) * math.MaxInt16 / max(1, distance)
		require.NoError(v, v.pad.SetAxis(sdl.CONTROLLER_AXIS_LEFTX, int16(float64(off.X)*push)))
		require.NoError(v, v.pad.SetAxis(sdl.CONTROLLER_AXIS_LEFTY, int16(float64(off.Y)*push)))
		if v.field(); distance == 0 {
			return
		}
	}
	require.FailNow(v, "the pointer never arrived")
}

func (d *desk) state(program string, into any) {
	dump, err := d.machine.Dump()
	require.NoError(d, err)
	require.NoError(d, json.Unmarshal(dump.State[program], into))
}

func TestAControllerPicksFromAMenu(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := openDeskFor(t, pbswitch.Program(), Config{}).plugIn()
		path, err := v.machine.Intuition().LocateMenu("Action", "Quit")
		require.NoError(t, err)
		v.press(sdl.CONTROLLER_BUTTON_B) // after a short click the menus stay
		for _, dot := range path {
			v.steerTo(dot)
		}
		assert.False(t, v.machine.Done())
		v.press(sdl.CONTROLLER_BUTTON_A)
		assert.True(t, v.machine.Done())
	})
}

func TestAControllerPlaysPopTris(t *testing.T) {
	type game struct {
		Cells  [][2]int
		Score  int
		Paused bool
	}
	synctest.Test(t, func(t *testing.T) {
		v := openDeskFor(t, poptris.Standalone(poptris.Options{}), Config{}).plugIn()
		after := func(button int) (g game) {
			v.press(button)
			v.state("poptris", &g)
			return g
		}
		left := after(sdl.CONTROLLER_BUTTON_DPAD_LEFT)
		right := after(sdl.CONTROLLER_BUTTON_DPAD_RIGHT)
		assert.Equal(t, left.Cells[0][1]+1, right.Cells[0][1])
		assert.NotEqual(t, right.Cells, after(sdl.CONTROLLER_BUTTON_B).Cells, "it turns")
		assert.Equal(t, 1, after(sdl.CONTROLLER_BUTTON_RIGHTSHOULDER).Score)
		assert.Greater(t, after(sdl.CONTROLLER_BUTTON_DPAD_DOWN).Score, 20)
		assert.True(t, after(sdl.CONTROLLER_BUTTON_START).Paused)
		assert.False(t, after(sdl.CONTROLLER_BUTTON_START).Paused)
	})
}

func TestControllersComeAndGo(t *testing.T) {
	atDesk(t, func(t *testing.T, d *desk) {
		others := len(d.controllers.plugged)
		first, second := d.plugIn(), d.plugIn()
		assert.Equal(t, []input.Event{down(input.KeyLeftArrow, 0)}, first.set(sdl.CONTROLLER_BUTTON_DPAD_LEFT, sdl.PRESSED))
		assert.Equal(t, []input.Event{{Kind: input.ButtonDown}}, second.set(sdl.CONTROLLER_BUTTON_A, sdl.PRESSED))
		require.NoError(t, first.pad.Unplug())
		assert.Equal(t, []input.Event{up(input.KeyLeftArrow)}, d.field().Events)
		require.NoError(t, second.pad.Unplug())
		assert.Equal(t, []input.Event{{Kind: input.ButtonUp}}, d.field().Events)
		assert.Len(t, d.controllers.plugged, others)

		third := d.plugIn()
		require.NoError(t, third.pad.SetButton(sdl.CONTROLLER_BUTTON_X, sdl.PRESSED))
		d.poll()
		assert.Equal(t, []input.Event{down(input.KeyReturn, '\r')}, third.set(sdl.CONTROLLER_BUTTON_X, sdl.RELEASED), "between two fields")
		assert.Equal(t, []input.Event{up(input.KeyReturn)}, d.field().Events)
	})
}

func TestAControllerWakesASleepingWindow(t *testing.T) {
	atDesk(t, func(t *testing.T, d *desk) {
		v := d.plugIn()
		d.fallAsleep()
		require.NoError(t, v.pad.SetButton(sdl.CONTROLLER_BUTTON_A, sdl.PRESSED))
		activity, took := d.awaitAsleep(t.Context())
		assert.Equal(t, []input.Event{{Kind: input.ButtonDown}}, activity.Events)
		assert.Less(t, took, halfASleep)
	})
}

func TestANewDeviceWakesASleepingWindow(t *testing.T) {
	defer func(folders []string) { deviceFolders = folders }(deviceFolders)
	deviceFolders = []string{t.TempDir(), filepath.Join(t.TempDir(), "absent")}
	watch := watchDevices(func() { wake(deviceAppeared) })
	defer func() { require.NoError(t, watch.Close()) }()
	atDesk(t, func(t *testing.T, d *desk) {
		d.fallAsleep()
		require.NoError(t, os.WriteFile(filepath.Join(deviceFolders[0], "event7"), nil, 0o600))
		_, took := d.awaitAsleep(t.Context())
		assert.Less(t, took, halfASleep)
		assert.Less(t, d.pacer.IdleFor(), time.Second, "it stays awake, for SDL to find a controller")
	})
}
