package lorraine

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lorraine/lorraine/cmd/host/capture"
	"github.com/lorraine/lorraine/cmd/host/infile"
	"github.com/lorraine/lorraine/cmd/internal/command"
	"github.com/lorraine/lorraine/cmd/internal/facts"
	"github.com/lorraine/lorraine/paula"
	"github.com/lorraine/lorraine/paula/audio"
	"github.com/lorraine/lorraine/paula/svx"
	"github.com/lorraine/lorraine/paula/wav"
)

type playFlags struct {
	sound                  *command.Sound
	periods                []int
	octave                 int
	seconds                float64
	loop, once, led, float bool
	wav                    string
}

func playCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "play FILE.8svx...",
		Short: "Play up to four 8SVX samples through Paula",
		Long: `Play up to four 8SVX files at once on Paula's channels 0 to 3, of which 0 and 3
are on the left. Each plays its one-shot part, then repeats its repeat part.`,
		Example: "  lorraine play square.8svx --loop --period 124 --seconds 8 --wav tone.wav",
		Args:    command.Takes(1, paula.Channels, "one to four 8SVX files"),
	}
	f, flags := &playFlags{}, cmd.Flags()
	flags.SortFlags = false
	command.Flag(cmd, "period", "N,...", "", "ticks to a sample: one for all files, or one each", f.setPeriods)
	command.Flag(cmd, "octave", "N", "", "which octave of an instrument, 1 being its highest", command.Within(&f.octave, 1, 255))
	flags.BoolVar(&f.loop, "loop", false, "repeat each whole sample")
	flags.BoolVar(&f.once, "once", false, "play each straight through, though it has a repeat part")
	cmd.MarkFlagsMutuallyExclusive("loop", "once")
	command.Flag(cmd, "seconds", "S", "", "play for so long", f.setSeconds)
	flags.BoolVar(&f.led, "led", false, "switch the LED filter in")
	command.OutputFlag(cmd, &f.wav, "wav", "write the sound to FILE and play nothing aloud")
	flags.BoolVar(&f.float, "float", false, "write 32-bit floats, not 16-bit samples")
	f.sound = command.AddSound(cmd)
	cmd.RunE = f.run
	return cmd
}

func (f *playFlags) setPeriods(list string) error {
	words := strings.Split(list, ",")
	f.periods = make([]int, len(words))
	for i, word := range words {
		if err := command.Within(&f.periods[i], audio.MinPeriod, audio.MaxPeriod)(strings.TrimSpace(word)); err != nil {
			return err
		}
	}
	return nil
}

func (f *playFlags) setSeconds(text string) (err error) {
	const day = 24 * 60 * 60
	f.seconds, err = strconv.ParseFloat(strings.TrimSuffix(text, "s"), 64)
	if err != nil || !(f.seconds > 0 && f.seconds <= day) {
		return fmt.Errorf("it must be a number above 0, up to %d", day)
	}
	return nil
}

func (f *playFlags) run(cmd *cobra.Command, names []string) error {
	format, frames := wav.Int16, int64(math.Ceil(f.seconds*paula.FrameRate))
	if f.float {
		format = wav.Float32
	}
	if f.wav == "" {
		command.WarnUnused(cmd, "without --wav", "float")
	}
	if len(f.periods) > 1 && len(f.periods) != len(names) {
		return command.Usagef("there are %d periods for %d files; give one, or one for each", len(f.periods), len(names))
	}
	if err := command.CheckOutputs(cmd, names...); err != nil {
		return err
	}
	sounds, err := f.load(cmd, names)
	if err != nil {
		return err
	}
	out, err := newSoundPlayer(cmd, f.sound, f.wav, format, facts.Label(capture.Credit{}, "play"))
	if err != nil {
		return err
	}
	defer out.sink.Discard()
	out.Chip().SetLED(f.led)
	player, err := svx.Play(out.Device, audio.Music, sounds...)
	switch bad := (*svx.SoundError)(nil); {
	case errors.As(err, &bad):
		return command.Named(names[bad.Index], bad.Err)
	case err != nil:
		return err
	case frames == 0 && f.wav != "" && player.Endless():
		return command.Usagef("this sound never ends; say how much of it to write with --seconds")
	case frames > 0:
		out.left = frames
	}
	bar := command.NewProgress(cmd, "seconds", int64(f.seconds))
	defer bar.Clear()
	return out.play(func() (bool, error) {
		bar.Set(out.Chip().Now() / int64(paula.PAL))
		return frames > 0 || !player.Done(), nil
	})
}

func (f *playFlags) load(cmd *cobra.Command, names []string) ([]svx.Sound, error) {
	sounds := make([]svx.Sound, len(names))
	for i, name := range names {
		data, err := infile.ReadAll(cmd.Context(), name, cmd.InOrStdin(), svx.MaxSize)
		if err != nil {
			return nil, err
		}
		sounds[i] = svx.Sound{Loop: f.loop, Once: f.once, Octave: max(f.octave-1, 0)}
		sounds[i].Voice, err = svx.Read(bytes.NewReader(data))
		if err != nil {
			return nil, command.Named(name, err)
		}
		if missing := sounds[i].Voice.Missing; missing > 0 {
			command.Warn(cmd, fmt.Errorf("%s is cut short by %d bytes; playing what is there", infile.Name(name), missing))
		}
		if len(f.periods) > 0 {
			sounds[i].Period = f.periods[i%len(f.periods)]
		}
	}
	return sounds, nil
}
