package clidice

import (
	"syscall"

	"golang.org/x/sys/windows"
)

// detached gives the child no console, and keeps Ctrl+C from it.
func detached() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: windows.DETACHED_PROCESS | windows.CREATE_NEW_PROCESS_GROUP}
}

// closeFilesOnExec has nothing to do: a child inherits only the handles it is given.
func closeFilesOnExec() {}
