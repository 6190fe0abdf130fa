package shell

import (
	"errors"
	"fmt"
	"strings"

	"github.com/lorraine/lorraine/apps/dos"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/exec"
)

// askForVolume is DOS's requester for a disk that is in no drive. It goes away
// by itself when the disk comes.
func (s *shell) askForVolume(name string, cause error, present func() bool) (retry bool) {
	// A disk cannot be inserted for a Shell with no window, or in a kiosk.
	if s.window == nil || !s.CanQuit() || s.noRequests || isDevice(name+":") || strings.EqualFold(name, "CON") {
		return false
	}
	q := intuition.Question{
		Title: "System Request", Text: fmt.Sprintf("Please insert volume\n%.30s\nin any drive", name), Choices: []string{"_Retry", "_Cancel"},
		Until: exec.When(func() bool { return present() || s.interrupted().Ready() }),
	}
	if errors.Is(cause, dos.ErrNoDisk) {
		q.Text = "No disk present\nin device " + strings.ToUpper(name)
	}
	screen := s.Intuition.Workbench()
	screen.ToFront()
	s.window.reading = true
	choice, err := screen.SystemRequest(s.Task, q)
	s.window.reading = false
	s.noRequests = err != nil || choice != 0 || s.interrupted().Ready()
	return !s.noRequests
}
