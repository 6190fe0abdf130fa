//go:build cgo && unix

package sdl

import "golang.org/x/sys/unix"

func prepareSystem() {}

// hush sends standard error nowhere until restore is called. ALSA and Wayland
// write pages there as SDL tries them in turn, and would bury the one line that
// says what is wrong. If hushing fails, their lines merely show.
func hush() (restore func()) {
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
