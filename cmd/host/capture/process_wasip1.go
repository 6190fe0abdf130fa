package capture

import "os/exec"

// newProcessGroup has nothing to do in a web page, which starts no process.
func newProcessGroup(*exec.Cmd) {}
