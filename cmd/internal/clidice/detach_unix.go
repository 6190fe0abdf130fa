//go:build unix

package clidice

import (
	"os"
	"strconv"
	"syscall"
)

// detached puts the child in a session of its own, with no terminal.
func detached() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }

// closeFilesOnExec keeps the child from inheriting other files that the shell left open. A
// pipe on descriptor 3, say, would keep its reader waiting for as long as CLIDice ran.
func closeFilesOnExec() {
	open, _ := os.ReadDir("/dev/fd") // without that folder there is no list to go by
	for _, entry := range open {
		if fd, err := strconv.Atoi(entry.Name()); err == nil && fd > syscall.Stderr {
			syscall.CloseOnExec(fd)
		}
	}
}
