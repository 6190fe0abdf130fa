package recording

import (
	"io"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/intuition/input"
	"github.com/lorraine/lorraine/paula"
)

// Step steps the machine, and records it.
//
// Deprecated: use Add.
func (j *Journal) Step(m *apps.Machine, events []input.Event) ([]paula.Frame, error) {
	sound := m.Step(events...)
	return sound, j.Add(machine.Native(m), machine.Input{Events: events})
}

// Close ends the file with a hash of the last field.
//
// Deprecated: use End.
func (j *Journal) Close(m *apps.Machine) error { return j.End(machine.Native(m)) }

// SoFar returns the recording up to this field.
//
// Deprecated: use Excerpt.
func (j *Journal) SoFar(m *apps.Machine) io.WriterTo { return j.Excerpt(machine.Native(m)) }

// Input returns the events of a field.
//
// Deprecated: use Next.
func (p *Player) Input(field int) []input.Event { return p.Next(field).Events }

// Check compares the machine with the recording.
//
// Deprecated: use Compare.
func (p *Player) Check(m *apps.Machine, _ []paula.Frame) { p.Compare(machine.Native(m)) }
