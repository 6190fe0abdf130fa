package live

import (
	"time"

	"github.com/lorraine/lorraine/paula"
)

// A Device is a sound card with a queue. It plays silence while that is empty.
type Device interface {
	// Queue adds frames to the queue. It fails if the card has gone.
	Queue(frames []paula.Frame) error
	// Queued returns the number of frames in the queue.
	Queued() int
	// Clear empties the queue.
	Clear()
	// Close releases the card at once.
	Close()
}

// An Opener opens a Device that takes so many frames from its queue at a time.
type Opener func(buffer int) (Device, error)

// A nullDevice stands in for a missing or muted card. It takes as long as a real
// one, so that music and scripts keep their timing.
type nullDevice struct{ emptyAt time.Time }

func (d *nullDevice) Queue(frames []paula.Frame) error {
	if d.Queued() == 0 {
		d.emptyAt = time.Now()
	}
	d.emptyAt = d.emptyAt.Add(paula.Duration(len(frames)))
	return nil
}

func (d *nullDevice) Queued() int { return framesIn(max(0, time.Until(d.emptyAt))) }
func (d *nullDevice) Clear()      { d.emptyAt = time.Time{} }
func (d *nullDevice) Close()      {}

func framesIn(d time.Duration) int { return int(d * paula.FrameRate / time.Second) }

func silence(d time.Duration) []paula.Frame { return make([]paula.Frame, framesIn(d)) }
