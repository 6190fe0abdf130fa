//go:build cgo

package sdl

import (
	"runtime"
	"sync"

	"github.com/veandco/go-sdl2/sdl"
)

func init() { runtime.LockOSThread() }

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
	{"SDL_MOUSE_FOCUS_CLICKTHROUGH", "1"},
	{"SDL_WINDOWS_DPI_AWARENESS", "permonitorv2"},
}

// start starts one of SDL's subsystems.
func start(subsystem uint32) error {
	library.Lock()
	defer library.Unlock()
	for _, hint := range hints {
		sdl.SetHint(hint[0], hint[1])
	}
	if err := quietly(func() error { return sdl.InitSubSystem(subsystem) }); err != nil {
		return err
	}
	library.users++
	return nil
}

func stop(subsystem uint32) {
	library.Lock()
	defer library.Unlock()
	sdl.QuitSubSystem(subsystem)
	if library.users--; library.users == 0 {
		sdl.Quit()
	}
}

// quietly makes a call to SDL that may fail. It stays on one thread, since SDL
// keeps its last error there.
func quietly(call func() error) error {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	return call()
}
