package sdl

import (
	"slices"
	"time"

	"github.com/lorraine/lorraine/paula"
)

const (
	// maxTrim is how far the sound card may bend the machine's rate. Real cards
	// are fifty times closer than this.
	maxTrim = 0.005
	// The queue's error is smoothed over so many fields, since the device takes
	// it in bites. An error of fullTrim then asks for all of maxTrim.
	smoothing = 50
	fullTrim  = 8 * time.Millisecond
	// restAfter is how long the machine must be quiet before the device pauses.
	restAfter = time.Second
	// sleepAfter is how long nothing at all must happen before it is given back.
	sleepAfter = 5 * time.Second
	// maxBacklog is the most that may pile up before a device that has stopped.
	maxBacklog = time.Second
)

// A stream feeds the machine's sound to a device. No two crystals agree, so it
// keeps the queue level by trimming the length of the machine's fields. Every
// sample is played just as Paula made it.
type stream struct {
	*Speaker
	playing bool
	quiet   time.Duration // for how long there has been no sound
	excess  time.Duration // of the queue over its target, smoothed
}

// play queues the sound of the field that the clock is running.
func (s *stream) play(sound []paula.Frame, quiet bool, c *clock, now time.Time) error {
	if quiet && !slices.ContainsFunc(sound, audible) {
		s.quiet += paula.Duration(len(sound))
	} else {
		s.quiet = 0
	}
	if s.quiet > 0 && !s.playing {
		return nil
	}
	target, queued := s.latency-s.device.bite(), s.device.queued()
	switch {
	case s.quiet > restAfter+queued:
		s.device.pause(true)
		s.device.clear()
		s.playing, c.trim = false, 0
		return nil
	case queued == 0 || queued > target+maxBacklog:
		// Sound starts, or the host or the device has stalled: begin afresh.
		if err := s.device.wake(); err != nil {
			return err
		}
		s.device.clear()
		c.restart(now)
		s.playing, s.excess = true, 0
		return s.Queue(append(silence(target), sound...))
	case s.quiet > 0 && queued > target+c.period:
		return nil // a backlog is shed unheard, by shortening a silence
	}
	// What the device took while this field was late is not the device's error.
	s.excess += (queued + now.Sub(c.due) - target - s.excess) / smoothing
	c.trim = maxTrim * max(-1, min(float64(s.excess)/float64(fullTrim), 1))
	return s.device.queue(sound)
}

// follow lets the device sleep while the user is away, and has it ready again
// before what they do next can make a sound.
func (s *stream) follow(c *clock, now time.Time) error {
	if !s.playing && now.Sub(c.stirAt) > sleepAfter {
		s.device.sleep()
		return nil
	}
	return s.device.wake()
}

func audible(f paula.Frame) bool {
	left, right := f.Int16()
	return left != 0 || right != 0
}
