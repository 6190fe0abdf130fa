package lorraine

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/lorraine/lorraine/narrator"
	"github.com/lorraine/lorraine/paula/svx"
)

// write8SVX saves the narrator's own samples, before Paula. Ctrl-C leaves what
// has been said so far.
func (s *speech) write8SVX(ctx context.Context, w io.Writer, label string) error {
	const block, most = 4096, svx.MaxSize - 1<<16 // which leaves room for the header
	var samples []int8
	for u, err := range s.utterances(s.phonemes) {
		if ctx.Err() != nil {
			break
		} else if err != nil {
			return err
		}
		synthesizer, err := narrator.NewSynthesizer(u.phonemes, s.voice)
		if err != nil {
			return s.explain(u, err)
		}
		for n := block; n == block; {
			if len(samples) > most {
				return fmt.Errorf("an 8SVX file holds %d minutes of speech; use --wav for more", most/narrator.SampleRate/60)
			}
			samples = slices.Grow(samples, block)
			n = synthesizer.Read(samples[len(samples):][:block])
			samples = samples[:len(samples)+n]
		}
		s.bar.Set(u.read)
	}
	if len(samples) == 0 {
		return errors.New("there is nothing to say")
	}
	return svx.Write(w, &svx.Voice{
		Tracks: []svx.Track{{{OneShot: samples}}}, Rate: narrator.SampleRate, Volume: svx.Unity, Annotations: []string{label},
	})
}
