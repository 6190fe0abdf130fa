package lorraine

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"

	"github.com/spf13/cobra"

	"github.com/lorraine/lorraine/apps/dice"
	"github.com/lorraine/lorraine/apps/dice/player"
	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/cmd/host/capture"
	"github.com/lorraine/lorraine/cmd/host/outfile"
	"github.com/lorraine/lorraine/cmd/internal/command"
	"github.com/lorraine/lorraine/cmd/internal/facts"
	"github.com/lorraine/lorraine/cmd/internal/ports"
	"github.com/lorraine/lorraine/paula/wav"
)

type waltzFlags struct {
	options          *command.Options
	sound            *command.Sound
	seed             uint64
	wav, midi, score string
	json             bool

	waltz waltz.Waltz
	music player.Options
	label capture.Label
}

func waltzCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "waltz",
		Short: "Play one dice waltz, or save it as WAV, MIDI, JSON or a score",
		Long: `Compose one waltz of the Musical Dice Game, and play its 24 bars. With --wav,
--midi, --score or --json nothing plays aloud.

A seed gives the waltz that "lorraine dice" and clidice begin with.`,
		Example: `  lorraine waltz --seed 7 --wav waltz.wav --midi waltz.mid
  lorraine waltz --dice 10,7,2,3,4,5,6,8,9,11,12,2,3,4,5,6 --json`,
		Args: command.NoArguments,
	}
	f := &waltzFlags{seed: rand.Uint64()}
	cmd.Flags().SortFlags = false
	command.Flag(cmd, "seed", "N", "", "decides the dice (default: random)", command.Seed(&f.seed))
	f.options = command.AddOptions(cmd, append(ports.MusicOptions(), ports.DiceOption()))
	command.OutputFlag(cmd, &f.wav, "wav", "write the sound to FILE")
	command.OutputFlag(cmd, &f.midi, "midi", "write the notes to FILE")
	command.OutputFlag(cmd, &f.score, "score", "engrave the waltz in the PNG file FILE")
	cmd.Flags().BoolVar(&f.json, "json", false, "print the throws and the measures")
	f.sound = command.AddSound(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		if err := f.compose(cmd); err != nil {
			return err
		}
		return f.write(cmd)
	}
	return cmd
}

func (f *waltzFlags) compose(cmd *cobra.Command) error {
	switch {
	case cmd.Flags().Changed("seed") && cmd.Flags().Changed("dice"):
		return command.Usagef("--seed and --dice each choose the waltz; give one")
	case f.json && slices.Contains(command.Outputs(cmd), "-"):
		return command.Usagef("--json takes standard output; give --wav and --midi a file")
	}
	if err := command.CheckOutputs(cmd, f.options.Files()...); err != nil {
		return err
	}
	options, err := f.options.Load()
	if err != nil {
		return err
	}
	f.waltz = waltz.NewComposer(f.seed).Compose()
	details := []string{fmt.Sprint("seed ", f.seed)}
	if throws, given := options["dice"]; given {
		f.waltz, _ = waltz.ParseDice(throws) // the flag has checked them
		details = nil
	}
	f.music, err = ports.Music(options)
	f.music.Tempo, f.music.Once = cmp.Or(f.music.Tempo, waltz.DefaultTempo), true
	details = append(details, "dice "+f.waltz.Dice(), fmt.Sprint("tempo ", int(f.music.Tempo)))
	f.label = facts.Label(facts.Credit(ports.All(), "dice"), "waltz", details...)
	return err
}

// write puts no file in its place until all are known to be writable. A closed pipe
// does not stop the others.
func (f *waltzFlags) write(cmd *cobra.Command) (err error) {
	var finish []func() error
	for _, o := range []struct {
		name string
		fill func(io.Writer) error
	}{{f.midi, f.writeMIDI}, {f.score, f.writeScore}} {
		if o.name == "" {
			continue
		}
		file, err := outfile.Create(o.name, cmd.OutOrStdout())
		if err != nil {
			return err
		}
		defer file.Discard()
		finish = append(finish, func() error { return o.fill(file) }, file.Commit)
	}
	if f.wav != "" || finish == nil && !f.json {
		finish = slices.Insert(finish, 0, func() error { return f.play(cmd) })
	}
	for _, step := range finish {
		if err := step(); err != nil && !outfile.IsClosedPipe(err) {
			return err
		}
	}
	if f.json {
		return json.NewEncoder(cmd.OutOrStdout()).Encode(f.waltz.State())
	}
	return nil
}

func (f *waltzFlags) play(cmd *cobra.Command) error {
	out, err := newSoundPlayer(cmd, f.sound, f.wav, wav.Int16, f.label)
	if err != nil {
		return err
	}
	p := player.New(out.Device, f.waltz, f.music)
	p.Play()
	return out.play(func() (bool, error) {
		p.Update()
		return !p.Idle(), nil
	})
}

func (f *waltzFlags) writeMIDI(w io.Writer) error {
	data, err := f.waltz.LabelledMIDI(f.music.Tempo, f.label.String())
	if err == nil {
		_, err = w.Write(data)
	}
	return err
}

func (f *waltzFlags) writeScore(w io.Writer) error {
	return capture.WriteImage(w, dice.Score(f.waltz, f.music.Tempo), f.label)
}
