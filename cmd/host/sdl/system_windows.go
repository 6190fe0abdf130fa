//go:build cgo

package sdl

import "golang.org/x/sys/windows"

// prepareSystem asks for real pixels on a HiDPI display, which the SDL that is
// linked statically cannot do. Otherwise Windows would stretch and blur ours.
func prepareSystem() {
	if aware := windows.NewLazySystemDLL("user32.dll").NewProc("SetProcessDPIAware"); aware.Find() == nil {
		_, _, _ = aware.Call() // fails only if that has been set already
	}
}

// silenceStderr has nothing to do, as no driver for Windows writes to standard error.
func silenceStderr() (restore func()) { return func() {} }
