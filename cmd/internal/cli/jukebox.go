package cli

import (
	"context"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/cmd/host/capture"
	"github.com/lorraine/lorraine/cmd/host/sdl"
	"github.com/lorraine/lorraine/cmd/internal/command"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/paula"
	"github.com/lorraine/lorraine/paula/audio"
	"github.com/lorraine/lorraine/paula/wav"
)

// A listener takes the sound of a command that has no screen: a WAV file at
// full speed, or the speaker at its own pace.
type listener interface {
	Add(sound []paula.Frame) error
	Commit() error
	Discard()
}

// A jukebox is Paula and the audio device with no machine around them.
type jukebox struct {
	*audio.Device
	ctx      context.Context
	listener listener
	sound    []paula.Frame
	left     int64 // frames that may still be played, if not negative
}

// newJukebox plays into a WAV file or, with none named, aloud.
func newJukebox(cmd *cobra.Command, flags *command.Sound, wavName string, format wav.Format) (j *jukebox, err error) {
	j = &jukebox{Device: audio.New(paula.New(paula.PAL)), ctx: cmd.Context(), left: -1}
	j.Chip().SetOutput(flags.Over(paula.DefaultOutput()))
	if wavName != "" {
		j.listener, err = capture.CreateWAV(wavName, cmd.OutOrStdout(), format)
		return j, err
	}
	j.listener = &silence{ctx: j.ctx, until: time.Now()}
	if !flags.Mute {
		if speaker, err := sdl.OpenSpeaker(flags.Latency); err == nil {
			j.listener = aloud{j.ctx, speaker}
		} else {
			command.Warn(cmd, fmt.Errorf("%w; going on silently (--wav FILE keeps the sound)", err))
		}
	}
	return j, nil
}

// play runs a field at a time for as long as update, called before each, says
// so; then the filters ring out. Ctrl-C ends it early, with the file complete.
func (j *jukebox) play(update func() (more bool, err error)) error {
	defer j.listener.Discard()
	err := j.while(update)
	if err == nil {
		tail := 5 // fields
		err = j.while(func() (bool, error) { tail--; return tail >= 0 && !j.Quiet(), nil })
	}
	if err != nil && j.ctx.Err() == nil {
		return err
	}
	return j.listener.Commit()
}

func (j *jukebox) while(update func() (bool, error)) error {
	for j.ctx.Err() == nil && j.left != 0 {
		if more, err := update(); !more || err != nil {
			return err
		}
		j.sound = j.Run(apps.TimingOf(intuition.PAL).FrameTicks/2, j.sound[:0])
		if j.left > 0 {
			j.sound = j.sound[:min(int64(len(j.sound)), j.left)]
			j.left -= int64(len(j.sound))
		}
		if err := j.listener.Add(j.sound); err != nil {
			return err
		}
	}
	return nil
}

type aloud struct {
	ctx     context.Context
	speaker *sdl.Speaker
}

func (a aloud) Add(sound []paula.Frame) error { return a.speaker.Play(a.ctx, sound) }

func (a aloud) Commit() error {
	if err := a.speaker.Drain(a.ctx); a.ctx.Err() == nil {
		return err
	}
	return nil
}

func (a aloud) Discard() { _ = a.speaker.Close() } // all has been heard, or is not wanted

// silence takes as long as a speaker would, so that scripts keep their timing.
type silence struct {
	ctx   context.Context
	until time.Time // when all that it has been given is over
}

func (s *silence) Add(sound []paula.Frame) error {
	if time.Since(s.until) > time.Second { // nothing came for a while
		s.until = time.Now()
	}
	s.until = s.until.Add(paula.Duration(len(sound)))
	select {
	case <-time.After(time.Until(s.until)):
	case <-s.ctx.Done():
	}
	return nil
}

func (*silence) Commit() error { return nil }
func (*silence) Discard()      {}
