package sdl

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/lorraine/lorraine/cmd/host/live"
	"github.com/lorraine/lorraine/paula"
)

// A Speaker plays sound and needs no display. It is not safe for concurrent use.
//
// Deprecated: Use a live.Player with OpenDevice, which outlives its sound card.
type Speaker struct {
	player *live.Player
	err    error // once set, nothing more is played
}

// OpenSpeaker opens the host's default sound device. A latency of zero means
// DefaultLatency.
//
// Deprecated: Use live.NewPlayer with OpenDevice.
func OpenSpeaker(latency time.Duration) (*Speaker, error) {
	s := &Speaker{err: checkLatency(latency)}
	s.player = live.NewPlayer(OpenDevice, live.Options{Latency: latency, Warn: func(err error) { s.err = err }})
	if err := s.do(s.player.Open); err != nil {
		return nil, err
	}
	return s, nil
}

func (s *Speaker) do(action func()) error {
	if s.err == nil {
		action()
	}
	return s.err
}

// Queue adds frames to those that wait to be played, and returns at once.
func (s *Speaker) Queue(frames []paula.Frame) error { return s.do(func() { s.player.Queue(frames) }) }

// Queued returns how long the frames that wait will last.
func (s *Speaker) Queued() time.Duration { return s.player.Queued() }

// Play queues frames and waits until no more than the latency is left. If the
// context ends first, it returns the context's error.
func (s *Speaker) Play(ctx context.Context, frames []paula.Frame) error {
	return cmp.Or(s.do(func() { s.player.Play(ctx, frames) }), ctx.Err())
}

// Drain waits until all that was queued has been heard, or the context ends.
func (s *Speaker) Drain(ctx context.Context) error {
	return cmp.Or(s.do(func() { s.player.Drain(ctx) }), ctx.Err())
}

// Close releases the device and its threads. What is still queued is not heard.
func (s *Speaker) Close() error {
	s.player.Close()
	s.err = errors.New("the speaker is closed")
	return nil
}
