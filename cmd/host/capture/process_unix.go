//go:build unix

package capture

import (
	"os/exec"
	"syscall"
)

// newProcessGroup keeps Ctrl-C from reaching ffmpeg, which must get the last field first.
func newProcessGroup(process *exec.Cmd) { process.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }
