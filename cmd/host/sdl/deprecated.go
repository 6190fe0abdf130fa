package sdl

import (
	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/paula"
)

// Present is Show for today's machine.
//
// Deprecated: use Show.
func (w *Window) Present(m *apps.Machine, sound []paula.Frame) error {
	return w.Show(machine.Native(m), sound)
}
