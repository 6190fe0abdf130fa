package capture

import "os/exec"

// shieldFromCtrlC has nothing to do in a web page, which starts no process.
func shieldFromCtrlC(*exec.Cmd) {}
