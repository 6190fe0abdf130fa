package machine

import (
	"image"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/paula"
)

// Native returns today's machine as a host sees it.
func Native(m *apps.Machine) Machine { return native{m} }

type native struct{ *apps.Machine }

func (m native) Step(in Input) ([]paula.Frame, []error) {
	sound := m.Machine.Step(in.Events...)
	return sound, m.TakeFailures()
}

func (m native) Status() Status {
	return Status{
		Field: m.Field(), SoundSum: m.SoundSum(), Timing: m.Timing(), Prefs: m.Prefs(), Title: m.Title(),
		Idle: m.Idle(), Quiet: m.Quiet(), Careful: m.Careful(), Done: m.Done(), Err: m.Err(),
	}
}

func (m native) Locate(p Place) ([]image.Point, error) {
	in := m.Intuition()
	if len(p.Menu) > 0 {
		return in.LocateMenu(p.Menu...)
	}
	if p.Name != "" {
		dot, err := in.Locate(p.Name)
		return []image.Point{dot}, err
	}
	dot, err := in.LocatePixel(p.Pixel)
	return []image.Point{dot}, err
}
