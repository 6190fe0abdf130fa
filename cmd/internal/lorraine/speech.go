package lorraine

import (
	"context"

	"github.com/lorraine/lorraine/cmd/host/infile"
	"github.com/lorraine/lorraine/cmd/internal/command"
	"github.com/lorraine/lorraine/narrator"
)

// A speech is a text of any length, to be spoken a few sentences ahead of the sound.
type speech struct {
	*text
	phonemes bool
	voice    narrator.Voice
	bar      *command.Progress // nil when playing aloud, where the sound cannot wait for the text
}

func (s *speech) play(p *soundPlayer) error {
	ctx, cancel := context.WithCancel(p.ctx)
	defer cancel()
	device, upcoming, live := narrator.NewDevice(p.Device), infile.Ahead(ctx, s.utterances(s.phonemes)), s.bar == nil
	return p.play(func() (bool, error) {
		device.Update()
		for upcoming != nil && device.Queued() < 2 && (!live || len(upcoming) > 0 || p.Quiet()) {
			u, open := <-upcoming
			if !open || u.Err != nil {
				upcoming = nil
				return device.Speaking(), u.Err
			}
			if _, err := device.Write(u.Value.phonemes, s.voice); err != nil {
				return false, s.explain(u.Value, err)
			}
			if live {
				break // let it sound, before waiting for more
			}
			s.bar.Set(u.Value.read)
		}
		return upcoming != nil || device.Speaking(), nil
	})
}
