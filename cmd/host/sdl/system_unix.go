//go:build cgo && unix

package sdl

import "golang.org/x/sys/unix"

func prepareSystem() {}

// silenceStderr discards standard error until restore is called. ALSA and Wayland
// write pages there as SDL tries them in turn, which would hide the one line that says
// what is wrong. If this fails, their lines merely show.
func silenceStderr() (restore func()) {
	saved, err := unix.FcntlInt(uintptr(unix.Stderr), unix.F_DUPFD_CLOEXEC, 3)
	if err != nil {
		return func() {}
	}
	if null, err := unix.Open("/dev/null", unix.O_WRONLY|unix.O_CLOEXEC, 0); err == nil {
		_, _ = unix.Dup2(null, unix.Stderr), unix.Close(null) // see above
	}
	return func() {
		_, _ = unix.Dup2(saved, unix.Stderr), unix.Close(saved) // there is nowhere to report a failure
	}
}
