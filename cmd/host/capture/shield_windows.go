package capture

import (
	"os/exec"
	"syscall"
)

// shieldFromCtrlC leaves it to us to end ffmpeg, after the last field.
func shieldFromCtrlC(process *exec.Cmd) {
	process.SysProcAttr = &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
}
