package lorraine

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/cmd/host/capture"
	"github.com/lorraine/lorraine/cmd/host/live"
	"github.com/lorraine/lorraine/cmd/host/sdl"
	"github.com/lorraine/lorraine/cmd/internal/command"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/paula"
	"github.com/lorraine/lorraine/paula/audio"
	"github.com/lorraine/lorraine/paula/wav"
)

// A soundSink is a WAV file, which takes sound at full speed, or the speaker.
type soundSink interface {
	Add(sound []paula.Frame) error
	Commit() error
	Discard()
}

// A soundPlayer is Paula and the audio device with no machine around them.
type soundPlayer struct {
	*audio.Device
	ctx   context.Context
	sink  soundSink
	sound []paula.Frame
	left  int64 // frames that may still be played, if not negative
}

// newSoundPlayer plays into a WAV file or, with none named, aloud.
func newSoundPlayer(cmd *cobra.Command, flags *command.Sound, wavName string, format wav.Format, label capture.Label) (p *soundPlayer, err error) {
	p = &soundPlayer{Device: flags.NewDevice(), ctx: cmd.Context(), left: -1}
	if wavName == "" {
		p.sink = speaker{p.ctx, flags.NewPlayer(sdl.OpenDevice, "going on silently (--wav FILE keeps the sound)")}
		return p, nil
	}
	command.WarnUnused(cmd, "with --wav", "latency")
	p.sink, err = capture.CreateLabelledWAV(wavName, cmd.OutOrStdout(), format, label)
	return p, err
}

// play calls update and runs a field, until update returns false. Then it lets the
// filters ring out. Ctrl-C ends it early, with the file complete.
func (p *soundPlayer) play(update func() (more bool, err error)) error {
	defer p.sink.Discard()
	err := p.runWhile(update)
	if err == nil {
		tail := 5 // fields
		err = p.runWhile(func() (bool, error) { tail--; return tail >= 0 && !p.Quiet(), nil })
	}
	if err != nil && p.ctx.Err() == nil {
		return err
	}
	return p.sink.Commit()
}

func (p *soundPlayer) runWhile(update func() (bool, error)) error {
	for p.ctx.Err() == nil && p.left != 0 {
		if more, err := update(); !more || err != nil {
			return err
		}
		p.sound = p.Run(apps.TimingOf(intuition.PAL).FrameTicks/2, p.sound[:0])
		if p.left > 0 {
			p.sound = p.sound[:min(int64(len(p.sound)), p.left)]
			p.left -= int64(len(p.sound))
		}
		if err := p.sink.Add(p.sound); err != nil {
			return err
		}
	}
	return nil
}

type speaker struct {
	ctx context.Context
	*live.Player
}

func (s speaker) Add(sound []paula.Frame) error { s.Play(s.ctx, sound); return nil }
func (s speaker) Commit() error                 { s.Drain(s.ctx); return nil }
func (s speaker) Discard()                      { s.Close() }
