package clidice

import (
	"context"
	"errors"
	"time"

	"github.com/lorraine/lorraine/apps/dice/player"
	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/cmd/diceport"
	"github.com/lorraine/lorraine/paula"
	"github.com/lorraine/lorraine/paula/audio"
)

// A server is the running CLIDice. All of it belongs to one goroutine.
type server struct {
	port     *diceport.Port
	composer *waltz.Composer
	player   *player.Player
	device   *audio.Device
	outlet   *outlet
	frames   []paula.Frame

	// A detached server has nobody to tell that its recording has failed, so it
	// plays on, and tells whoever sends quit.
	detached bool
}

// serve answers messages until one says quit or the context ends. While nothing
// sounds it has no timer, and so is never woken but by a message.
func (s *server) serve(ctx context.Context) error {
	for {
		select {
		case <-s.outlet.hungry():
			if s.feed(); s.outlet.err != nil && !s.detached {
				return s.quit()
			}
		case <-ctx.Done():
			return s.quit()
		case m := <-s.port.Messages():
			if m.Command == diceport.Quit {
				err := s.quit()
				m.Reply(s.player.State(), err)
				return err
			}
			s.obey(m.Command)
			m.Reply(s.player.State(), nil)
		}
	}
}

func (s *server) obey(command diceport.Command) {
	switch command {
	case diceport.Play:
		s.player.Play()
	case diceport.Stop:
		s.player.Stop()
	case diceport.Continue:
		s.player.Continue()
	case diceport.New:
		s.player.Load(s.composer.Compose())
	}
	if s.player.Playing() && s.outlet.speaker == nil {
		s.outlet.open()
		s.feed() // now, and not at the first tick
	}
}

// feed tops the speaker up, or lets it go once it has played the last note out.
func (s *server) feed() {
	queued := s.outlet.queued()
	if s.player.Idle() && queued == 0 {
		s.outlet.release()
		return
	}
	s.render(s.outlet.latency - queued)
}

// render plays at least so much more, or up to the end of the last note.
func (s *server) render(length time.Duration) {
	s.frames = s.frames[:0]
	for !s.player.Idle() && paula.Duration(len(s.frames)) < length {
		s.player.Update()
		s.frames = s.device.Run(player.MaxInterval, s.frames)
	}
	if len(s.frames) > 0 {
		s.outlet.write(s.frames)
	}
}

// quit lets the dampers fall and closes everything. The port goes last, so that
// the next CLIDice finds the sound card free and the WAV file complete.
func (s *server) quit() error {
	s.player.Stop()
	s.render(time.Second)
	s.outlet.drain()
	return errors.Join(s.outlet.close(), s.port.Close())
}
