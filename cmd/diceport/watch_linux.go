package diceport

import (
	"os"

	"golang.org/x/sys/unix"
)

// onRemoval calls removed once the file at path has been deleted or moved, unless done
// is closed first. It does not poll. If the system has run out of inotify watches,
// removed is never called.
func onRemoval(path string, done <-chan struct{}, removed func()) {
	fd, err := unix.InotifyInit1(unix.IN_CLOEXEC | unix.IN_NONBLOCK)
	if err != nil {
		return
	}
	events, ended := os.NewFile(uintptr(fd), "inotify"), make(chan struct{})
	original, _ := os.Lstat(path) // nil if it has gone already, which SameFile accepts
	// Deleting a socket that is in use only changes its count of links.
	_, _ = unix.InotifyAddWatch(fd, path, unix.IN_ATTRIB|unix.IN_MOVE_SELF)
	go func() {
		select {
		case <-done:
		case <-ended:
		}
		_ = events.Close() // it was only read
	}()
	go func() {
		defer close(ended)
		for err == nil {
			if now, _ := os.Lstat(path); !os.SameFile(original, now) {
				removed()
				return
			}
			_, err = events.Read(make([]byte, 4096))
		}
	}()
}
