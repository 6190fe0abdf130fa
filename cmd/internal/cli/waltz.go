package cli

import (
	"encoding/json"
	"errors"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"github.com/lorraine/lorraine/apps/dice/player"
	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/cmd/host/outfile"
	"github.com/lorraine/lorraine/cmd/internal/clidice"
	"github.com/lorraine/lorraine/cmd/internal/command"
	"github.com/lorraine/lorraine/paula/wav"
)

type waltzFlags struct {
	music     *clidice.Music
	sound     *command.Sound
	seed      uint64
	waltz     waltz.Waltz
	wav, midi string
	json      bool
}

func waltzCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "waltz",
		Short: "Play one dice waltz, or save it as WAV, MIDI or JSON",
		Long: `Compose one waltz of the Musical Dice Game, and play its 24 bars. With --wav,
--midi or --json nothing plays aloud.

A seed gives the waltz that "lorraine dice" and clidice begin with.`,
		Example: `  lorraine waltz --seed 7 --wav waltz.wav --midi waltz.mid
  lorraine waltz --dice 10,7,2,3,4,5,6,8,9,11,12,2,3,4,5,6 --json`,
		Args: noArguments,
	}
	f, flags := &waltzFlags{seed: rand.Uint64()}, cmd.Flags()
	flags.SortFlags = false
	command.Flag(cmd, "seed", "N", "", "decides the dice (default: random)", func(text string) error {
		return parseSeed(text, &f.seed)
	})
	command.Flag(cmd, "dice", "7,7,...", "", "the sixteen throws, each 2 to 12", func(text string) (err error) {
		f.waltz, err = waltz.ParseDice(text)
		return err
	})
	flags.StringVar(&f.wav, "wav", "", "write the sound to `FILE`")
	flags.StringVar(&f.midi, "midi", "", "write the notes to `FILE`")
	flags.BoolVar(&f.json, "json", false, "print the throws and the measures")
	f.music, f.sound = clidice.AddMusic(cmd), command.AddSound(cmd)
	cmd.RunE = func(*cobra.Command, []string) error { return f.run(cmd) }
	return cmd
}

func (f *waltzFlags) check(cmd *cobra.Command) error {
	switch {
	case cmd.Flags().Changed("seed") && cmd.Flags().Changed("dice"):
		return errors.New("--seed and --dice each choose the waltz; give one")
	case f.json && (f.wav == "-" || f.midi == "-"):
		return errors.New("--json takes standard output; give --wav and --midi a file")
	}
	return checkOutputs(cmd, []string{flagText(cmd, "instrument")}, "wav", "midi")
}

func (f *waltzFlags) run(cmd *cobra.Command) error {
	if err := f.check(cmd); err != nil {
		return command.Usage(err)
	}
	if !cmd.Flags().Changed("dice") {
		f.waltz = waltz.NewComposer(f.seed).Compose()
	}
	chosen, _, err := f.music.Load()
	if err != nil {
		return err
	}
	// Neither file takes its place until both are known to be writable.
	var midi *outfile.File
	if f.midi != "" {
		if midi, err = outfile.Create(f.midi, cmd.OutOrStdout()); err != nil {
			return err
		}
		defer midi.Discard()
	}
	if f.wav != "" || f.midi == "" && !f.json {
		if err := f.play(cmd, chosen); err != nil {
			return err
		}
	}
	if midi != nil {
		if err := f.writeMIDI(midi, chosen.Tempo); err != nil {
			return err
		}
	}
	if f.json {
		return json.NewEncoder(cmd.OutOrStdout()).Encode(f.waltz.State())
	}
	return nil
}

func (f *waltzFlags) play(cmd *cobra.Command, chosen player.Options) error {
	j, err := newJukebox(cmd, f.sound, f.wav, wav.Int16)
	if err != nil {
		return err
	}
	chosen.Once = true
	p := player.New(j.Device, f.waltz, chosen)
	p.Play()
	return j.play(func() (bool, error) {
		p.Update()
		return !p.Idle(), nil
	})
}

func (f *waltzFlags) writeMIDI(file *outfile.File, tempo waltz.Tempo) error {
	data, err := f.waltz.MIDI(tempo)
	if err != nil {
		return err
	}
	if _, err := file.Write(data); err != nil {
		return err
	}
	return file.Commit()
}
