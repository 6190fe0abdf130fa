//go:build cgo

package sdl

import (
	"errors"
	"io"
	"os"

	"golang.org/x/sys/unix"
)

// deviceFolders are where a controller appears. The last may not exist until then.
var deviceFolders = []string{"/dev", "/dev/input"}

// watchDevices calls appeared whenever a device appears, until the result is closed.
// It returns nil if inotify is not available.
func watchDevices(appeared func()) io.Closer {
	fd, err := unix.InotifyInit1(unix.IN_NONBLOCK | unix.IN_CLOEXEC)
	if err != nil {
		return nil
	}
	watch := os.NewFile(uintptr(fd), "inotify")
	for _, folder := range deviceFolders {
		if _, err := unix.InotifyAddWatch(fd, folder, unix.IN_CREATE); err != nil && !errors.Is(err, unix.ENOENT) {
			_ = watch.Close() // nothing was read
			return nil
		}
	}
	go func() {
		for events := make([]byte, 4096); ; appeared() {
			if _, err := watch.Read(events); err != nil {
				return // it was closed
			}
		}
	}()
	return watch
}
