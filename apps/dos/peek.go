package dos

import (
	"slices"

	"github.com/lorraine/lorraine/apps/saved"
)

// Peek returns a DOS for a host that only reads, and must not affect the run. Its
// Home: is empty, since each use of the saved files is counted.
func (s *System) Peek() *DOS {
	view := *s
	view.home, view.assigns = newHome(saved.RAMDisk{}, s.now()), slices.Clone(s.assigns)
	return view.Open()
}
