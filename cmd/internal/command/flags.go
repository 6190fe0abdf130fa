package command

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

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
	cmd.Flags().Var(&value{kind, byDefault, set}, name, usage)
	if strings.Contains(kind, "|") {
		cobra.CheckErr(cmd.RegisterFlagCompletionFunc(name,
			cobra.FixedCompletions(strings.Split(kind, "|"), cobra.ShellCompDirectiveNoFileComp)))
	}
}

// Within returns a function for Flag that stores a whole number of a range.
func Within(n *int, least, most int) func(string) error {
	return func(text string) error {
		parsed, err := strconv.Atoi(text)
		if err != nil || parsed < least || parsed > most {
			return fmt.Errorf("it must be a whole number from %d to %d", least, most)
		}
		*n = parsed
		return nil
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
	const minLatency, maxLatency = 20, 500 // those of package sdl, which dicecommand must not link
	s := &Sound{cmd: cmd, output: paula.DefaultOutput()}
	Flag(cmd, "model", "a500|a1200", s.output.Model.String(), "the Amiga whose output filters are heard",
		func(text string) (err error) {
			s.output.Model, err = paula.ParseModel(text)
			return err
		})
	Flag(cmd, "separation", "PERCENT", strconv.Itoa(s.output.Separation),
		"stereo separation: 0 is mono, 100 the hardware", percent(&s.output.Separation))
	Flag(cmd, "volume", "PERCENT", strconv.Itoa(s.output.Volume), "volume", percent(&s.output.Volume))
	Flag(cmd, "latency", "MS", "", "sound queued ahead; raise it if sound crackles", func(text string) error {
		var ms int
		err := Within(&ms, minLatency, maxLatency)(strings.TrimSuffix(text, "ms"))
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
