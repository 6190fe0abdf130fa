package clidice

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
)

// ready is the line with which a detached CLIDice says that its port listens.
const ready = "ready\n"

// detach runs this program again with args, away from the terminal, and returns once
// the child says it is ready. Until then its standard error is a pipe to this process,
// which passes warnings on and turns its last message into an error. The pipe then
// closes, so the child keeps none of the caller's files open.
func detach(args []string, input string, stderr io.Writer) error {
	self, err := os.Executable()
	if err != nil {
		return fmt.Errorf("cannot detach: %w; use --foreground", err)
	}
	child := exec.Command(self, args...)
	child.Stdin, child.SysProcAttr = strings.NewReader(input), detached()
	pipe, err := child.StderrPipe()
	if err == nil {
		closeFilesOnExec()
		err = child.Start()
	}
	if err != nil {
		return fmt.Errorf("cannot detach: %w; use --foreground", err)
	}

	var output strings.Builder
	for lines := bufio.NewReader(pipe); ; {
		line, err := lines.ReadString('\n')
		if line == ready {
			_, _ = io.WriteString(stderr, output.String()) // a warning that cannot be shown is no failure
			return child.Process.Release()
		}
		output.WriteString(line)
		if err != nil {
			break
		}
	}
	err = child.Wait()
	if _, cause, ok := strings.Cut(output.String(), name+": "); ok {
		return errors.New(strings.TrimSpace(cause))
	}
	return errors.Join(errors.New("it ended before its port was open"), err)
}
