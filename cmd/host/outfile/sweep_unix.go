//go:build unix

package outfile

import (
	"os"
	"syscall"
)

// tryLock marks a temporary file as in use until the returned file is closed. The lock
// is released when the process ends, however it ends.
func tryLock(name string) (*os.File, bool) {
	file, err := os.OpenFile(name, os.O_RDONLY|syscall.O_NONBLOCK|syscall.O_NOFOLLOW, 0)
	if err != nil {
		return nil, false
	}
	if syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB) != nil {
		_ = file.Close() // it was not even read
		return nil, false
	}
	return file, true
}
