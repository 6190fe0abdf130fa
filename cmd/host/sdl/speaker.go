package sdl

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/lorraine/lorraine/paula"
)

// stuck is how long a device may take no sound before it counts as broken. One
// that wakes a wireless speaker can need seconds.
const stuck = 5 * time.Second

var errStuck = errors.New("the sound device has stopped playing")

// A device is a sound card with a queue before it. It starts paused.
type device interface {
	queue([]paula.Frame) error
	queued() time.Duration
	// bite is how much the device takes from the queue at a time.
	bite() time.Duration
	pause(bool)
	clear()
	// sleep gives the card back, since even a paused one is fed silence a hundred
	// times a second. wake takes it again, paused, if it was given back.
	sleep()
	wake() error
	close()
}

// A Speaker plays sound and needs no display. It is not safe for concurrent use.
type Speaker struct {
	device  device // nil once closed
	latency time.Duration
}

// OpenSpeaker opens the host's default sound device. A latency of zero means
// DefaultLatency.
func OpenSpeaker(latency time.Duration) (*Speaker, error) {
	latency, err := checkLatency(latency)
	if err != nil {
		return nil, err
	}
	d, err := openDevice(latency)
	if err != nil {
		return nil, fmt.Errorf("no sound: %w", err)
	}
	return &Speaker{d, latency}, nil
}

// Queue adds frames to those that wait to be played, and returns at once.
func (s *Speaker) Queue(frames []paula.Frame) error {
	if s.device == nil {
		return errors.New("the speaker is closed")
	}
	if err := s.device.queue(frames); err != nil {
		return err
	}
	s.device.pause(false)
	return nil
}

// Queued returns how long the frames that wait will last.
func (s *Speaker) Queued() time.Duration {
	if s.device == nil {
		return 0
	}
	return s.device.queued()
}

// Play queues frames and waits until no more than the latency is left, so that
// a caller in a loop keeps the device's pace. If the context ends first, it
// returns the context's error.
func (s *Speaker) Play(ctx context.Context, frames []paula.Frame) error {
	if err := s.Queue(frames); err != nil {
		return err
	}
	return s.await(ctx, s.latency-s.device.bite())
}

// Drain waits until all that was queued has been heard, or the context ends.
func (s *Speaker) Drain(ctx context.Context) error {
	// Silence pushes the last of the sound through the system's own buffers.
	if err := s.Queue(silence(2 * DefaultLatency)); err != nil {
		return err
	}
	return s.await(ctx, 0)
}

// await waits until the queue is down to a level.
func (s *Speaker) await(ctx context.Context, level time.Duration) error {
	var still time.Duration
	for left := s.Queued(); left > level; {
		nap := min(max(left-level, s.device.bite()/4), stuck/10)
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(nap):
		}
		if now := s.Queued(); now < left {
			left, still = now, 0
		} else if still += nap; still >= stuck {
			return errStuck
		}
	}
	return ctx.Err()
}

// Close releases the device and its threads. What is still queued is not heard.
func (s *Speaker) Close() error {
	if s.device != nil {
		s.device.close()
		s.device = nil
	}
	return nil
}

// biteFor returns how much a device should take from the queue at a time. The
// system buffers about one bite, so this shares the latency between riding out
// the stalls of its threads and those of ours.
func biteFor(latency time.Duration) time.Duration {
	return min(latency*2/5, max(40*time.Millisecond, latency/4)).Truncate(time.Millisecond)
}

func silence(d time.Duration) []paula.Frame { return make([]paula.Frame, framesIn(d)) }

func framesIn(d time.Duration) int { return int(d * paula.FrameRate / time.Second) }
