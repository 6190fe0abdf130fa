package clidice

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/lorraine/lorraine/apps/dice/player"
	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/cmd/diceport"
	"github.com/lorraine/lorraine/cmd/host/capture"
	"github.com/lorraine/lorraine/cmd/host/live"
	"github.com/lorraine/lorraine/paula"
	"github.com/lorraine/lorraine/paula/audio"
)

// fieldTime is how much sound is made at a time.
const fieldTime = player.MaxInterval * time.Second / time.Duration(paula.PAL)

// A server is the running CLIDice. All of it belongs to one goroutine.
type server struct {
	port      *diceport.Port
	composer  *waltz.Composer
	player    *player.Player
	device    *audio.Device
	frames    []paula.Frame
	positions []int // the position in the waltz of each recently rendered field

	speaker *live.Player
	ready   <-chan time.Time // nil while nothing sounds, so that only a message wakes the server
	wav     *capture.WAV     // nil for none
	wavErr  error

	// A detached server has nobody to tell that its WAV file has failed, so it
	// plays on, and tells whoever sends quit.
	detached bool
}

// serve answers messages until one says quit or the context ends.
func (s *server) serve(ctx context.Context) error {
	for s.wavErr == nil || s.detached {
		select {
		case <-s.ready:
			s.feed()
		case <-ctx.Done():
			return s.quit()
		case m := <-s.port.Messages():
			if m.Command == diceport.Quit {
				err := s.quit()
				m.Reply(s.state(), err)
				return err
			}
			s.execute(m.Command)
			m.Reply(s.state(), nil)
		}
	}
	return s.quit()
}

func (s *server) execute(command diceport.Command) {
	playing := s.player.Playing()
	switch command {
	case diceport.Play:
		s.stop()
		s.player.Play()
	case diceport.Stop:
		s.stop()
	case diceport.Continue:
		s.player.Continue()
	case diceport.New:
		s.stop()
		s.player.Load(s.composer.Compose())
		if playing {
			s.player.Continue()
		}
	}
	if s.player.Playing() {
		s.feed()
	}
}

// stop silences the speaker at once, though its queue is long. Only the WAV file gets
// the rest of the queue, and the notes dying away.
func (s *server) stop() {
	if s.player.Playing() {
		position := s.heardPosition()
		s.speaker.Cut()
		s.player.PlayFrom(position) // where continue will start
		s.player.Stop()
		s.render(time.Second)
		s.positions = nil
	}
}

// heardPosition returns the position that is being heard: the player's, less what is still queued.
func (s *server) heardPosition() int {
	position, _ := s.player.Position()
	if queued := min(int(s.speaker.Queued()/fieldTime), len(s.positions)); queued > 0 {
		position = s.positions[len(s.positions)-queued]
	}
	return position
}

func (s *server) state() waltz.State {
	state := s.player.State()
	if state.Playing {
		state.Bar = s.player.Waltz().Bar(s.heardPosition()).Number
	}
	return state
}

// feed fills the speaker's queue, or closes the card when all has been played.
func (s *server) feed() {
	if s.player.Idle() && s.speaker.Queued() == 0 {
		s.speaker.Close()
		s.ready = nil
		return
	}
	s.speaker.Queue(s.render(s.speaker.Room()))
	s.ready = s.speaker.Ready()
}

// render makes and records at least so much sound, or up to the last note's end.
func (s *server) render(length time.Duration) []paula.Frame {
	s.frames = s.frames[:0]
	for !s.player.Idle() && paula.Duration(len(s.frames)) < length {
		position, _ := s.player.Position()
		s.positions = append(s.positions[max(0, len(s.positions)-int(time.Second/fieldTime)):], position)
		s.player.Update()
		s.frames = s.device.Run(player.MaxInterval, s.frames)
	}
	if s.wav != nil && s.wavErr == nil {
		s.wavErr = s.wav.Add(s.frames)
	}
	return s.frames
}

// quit closes the port last, so that the next CLIDice finds the sound card free
// and the WAV file complete.
func (s *server) quit() error {
	s.stop()
	s.speaker.Drain(context.Background())
	s.speaker.Close()
	if s.wav != nil {
		defer s.wav.Discard()
		s.wavErr = cmp.Or(s.wavErr, s.wav.Commit())
	}
	return errors.Join(s.wavErr, s.port.Close())
}
