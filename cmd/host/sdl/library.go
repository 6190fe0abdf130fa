//go:build cgo

package sdl

import (
	"runtime"
	"sync"

	"github.com/veandco/go-sdl2/sdl"
)

func init() { runtime.LockOSThread() }

// oldSDL is true of the SDL that the binding links in for Windows. It wakes every
// millisecond to wait for an event, and loses a button released outside the window.
// compatSDL is true of sdl2-compat, whose patch levels start at 50.
var oldSDL, compatSDL = func() (old, compat bool) {
	var v sdl.Version
	sdl.GetVersion(&v)
	return v.Minor == 0 && v.Patch < 22, v.Patch >= 50
}()

// library counts the users of SDL, so that the last can shut it down.
var library struct {
	sync.Mutex
	users int
}

// hints are SDL's settings. The user's environment overrides them.
var hints = [][2]string{
	{"SDL_APP_NAME", "Lorraine"},
	{"SDL_NO_SIGNAL_HANDLERS", "1"}, // signals are Go's
	{"SDL_VIDEO_ALLOW_SCREENSAVER", "1"},
	{"SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", "0"},
	{"SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0"}, // the compositor keeps the picture from tearing
	{"SDL_AUTO_UPDATE_JOYSTICKS", "0"},              // else SDL wakes every millisecond as it waits
	{"SDL_MOUSE_FOCUS_CLICKTHROUGH", "1"},
}

// start starts one of SDL's subsystems, and calls open to make use of it. If it
// returns no error, stop must follow.
func start(subsystem uint32, open func() error) error {
	runtime.LockOSThread() // SDL keeps its last error by thread
	defer runtime.UnlockOSThread()
	library.Lock()
	defer library.Unlock()
	defer silenceStderr()()

	prepareSystem()
	for _, hint := range hints {
		sdl.SetHint(hint[0], hint[1])
	}
	if err := sdl.InitSubSystem(subsystem); err != nil {
		return err
	}
	library.users++
	if err := open(); err != nil {
		release(subsystem)
		return err
	}
	return nil
}

// stop ends a subsystem, and with it all its windows or devices.
func stop(subsystem uint32) {
	library.Lock()
	defer library.Unlock()
	release(subsystem)
}

func release(subsystem uint32) {
	sdl.QuitSubSystem(subsystem)
	library.users--
	if library.users == 0 {
		sdl.Quit()
	}
}
