package command

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/lorraine/lorraine/cmd/host/live"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/paula"
)

// A value is a flag that is checked as it is parsed.
type value struct {
	kind, text string
	set        func(string) error
}

func (v *value) String() string { return v.text }
func (v *value) Type() string   { return v.kind }

func (v *value) Set(text string) error {
	v.text = text
	return v.set(text)
}

// Flag adds a flag whose text goes to a function. Help shows it as taking a
// kind, with a default unless that is empty.
func Flag(cmd *cobra.Command, name, kind, byDefault, usage string, set func(string) error) {
	flagP(cmd, name, "", kind, byDefault, usage, set)
}

func flagP(cmd *cobra.Command, name, letter, kind, byDefault, usage string, set func(string) error) {
	cmd.Flags().VarP(&value{kind, byDefault, set}, name, letter, usage)
	if strings.Contains(kind, "|") {
		cobra.CheckErr(cmd.RegisterFlagCompletionFunc(name,
			cobra.FixedCompletions(strings.Split(kind, "|"), cobra.ShellCompDirectiveNoFileComp)))
	}
}

// Within returns a function for Flag that stores a whole number of a range.
func Within(n *int, least, most int) func(string) error {
	return func(text string) (err error) {
		*n, err = strconv.Atoi(text)
		return cmp.Or(machine.Option{Least: least, Most: most}.Accept(text), err)
	}
}

// Seed returns a function for Flag that stores a seed.
func Seed(seed *uint64) func(string) error {
	return func(text string) (err error) {
		*seed, err = strconv.ParseUint(text, 10, 64)
		if err != nil {
			return fmt.Errorf("a seed is a whole number from 0 to %d", uint64(math.MaxUint64))
		}
		return nil
	}
}

// WarnUnused warns of each of some flags that was given, and says why it does nothing.
func WarnUnused(cmd *cobra.Command, why string, flags ...string) {
	for _, flag := range flags {
		if cmd.Flags().Changed(flag) {
			Warn(cmd, fmt.Errorf("--%s has no effect %s", flag, why))
		}
	}
}

// Sound holds the flags of whatever makes sound.
type Sound struct {
	Latency time.Duration // 0 unless it was given
	Mute    bool

	cmd    *cobra.Command
	output paula.Output
}

// AddSound gives a command the flags for sound.
func AddSound(cmd *cobra.Command) *Sound {
	s := &Sound{cmd: cmd, output: paula.DefaultOutput()}
	Flag(cmd, "model", "a500|a1200", s.output.Model.String(), "the Amiga whose output filters are heard",
		func(text string) (err error) {
			s.output.Model, err = paula.ParseModel(text)
			return err
		})
	Flag(cmd, "separation", "PERCENT", strconv.Itoa(s.output.Separation),
		"stereo separation: 0 is mono, 100 the hardware", percent(&s.output.Separation))
	Flag(cmd, "volume", "PERCENT", strconv.Itoa(s.output.Volume), "volume", percent(&s.output.Volume))
	Flag(cmd, "latency", "MS", "", "the least sound that is queued ahead", func(text string) error {
		var ms int
		err := Within(&ms, int(live.MinLatency.Milliseconds()), int(live.MaxLatency.Milliseconds()))(strings.TrimSuffix(text, "ms"))
		s.Latency = time.Duration(ms) * time.Millisecond
		return err
	})
	cmd.Flags().BoolVar(&s.Mute, "mute", false, "play nothing aloud; files still get the sound")
	return s
}

func percent(n *int) func(string) error {
	return func(text string) error { return Within(n, 0, 100)(strings.TrimSuffix(text, "%")) }
}

// Over returns an output with the choices that were given as flags laid over it.
func (s *Sound) Over(output paula.Output) paula.Output {
	given := s.cmd.Flags().Changed
	if given("model") {
		output.Model = s.output.Model
	}
	if given("separation") {
		output.Separation = s.output.Separation
	}
	if given("volume") {
		output.Volume = s.output.Volume
	}
	return output
}
