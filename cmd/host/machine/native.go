package machine

import (
	"image"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dos"
	"github.com/lorraine/lorraine/paula"
)

// Native returns today's machine as a host sees it.
func Native(m *apps.Machine) Machine { return &native{Machine: m} }

type native struct {
	*apps.Machine
	output string
}

func (m *native) Step(in Input) (sound []paula.Frame, failures []error) {
	for _, drive := range in.Eject {
		if err := m.Eject(drive); err != nil {
			failures = append(failures, err)
		}
	}
	for _, disk := range in.Insert {
		if _, err := m.Insert(disk.image()); err != nil {
			failures = append(failures, err)
		}
	}
	m.SetDeaf(in.Deaf)
	sound = m.Machine.Step(in.Events...)
	m.output = string(m.TakeOutput())
	return sound, append(failures, m.TakeFailures()...)
}

func (m *native) Status() Status {
	return Status{
		Field: m.Field(), SoundSum: m.SoundSum(), Timing: m.Timing(), Prefs: m.Prefs(), Title: m.Title(), Saying: m.Saying(),
		Idle: m.Idle(), Quiet: m.Quiet(), Careful: m.Careful(), Done: m.Done(), Err: m.Err(),
		WakeAt: m.WakeAt(), Drives: dos.Drives, Output: m.output,
	}
}

func (m *native) Locate(p Place) ([]image.Point, error) {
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
