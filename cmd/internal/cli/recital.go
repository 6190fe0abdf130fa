package cli

import (
	"context"
	"fmt"

	"github.com/lorraine/lorraine/narrator"
)

// A recital speaks a text of any length, a few sentences ahead of the sound.
type recital struct {
	narrator *narrator.Device
	voice    narrator.Voice
	live     bool      // someone is listening, so the sound cannot wait for the text
	bar      *progress // unless live
}

func (r *recital) play(j *jukebox, text *text, phonemes bool) error {
	ctx, cancel := context.WithCancel(j.ctx)
	defer cancel()
	coming := text.utterances(ctx, phonemes)
	return j.play(func() (bool, error) {
		r.narrator.Update()
		for coming != nil && r.narrator.Queued() < 2 {
			if r.live && len(coming) == 0 && !j.Quiet() {
				break
			}
			select {
			case <-ctx.Done():
				return false, nil
			case u, open := <-coming:
				if !open {
					coming = nil
				} else if err := r.speak(u, text.name); err != nil {
					return false, err
				}
			}
			if r.live {
				break // let it sound, before waiting for more
			}
		}
		return coming != nil || r.narrator.Speaking(), nil
	})
}

func (r *recital) speak(u utterance, source string) error {
	if u.err != nil {
		return u.err
	}
	if r.bar != nil {
		r.bar.set(u.read)
	}
	_, err := r.narrator.Write(u.phonemes, r.voice)
	if err != nil && source != "" {
		return fmt.Errorf("%s: line %d: %w", source, u.number, err)
	}
	return err
}
