//go:build unix

package outfile

import (
	"os"
	"syscall"
)

// hold marks a temporary file as in use, for as long as what it returns is open.
// The lock goes with the process, however that ends.
func hold(name string) (*os.File, bool) {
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
