package command

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/lorraine/lorraine/cmd/host/live"
	"github.com/lorraine/lorraine/paula"
	"github.com/lorraine/lorraine/paula/audio"
)

// Sound holds the flags of whatever makes sound.
type Sound struct {
	Mute bool

	cmd       *cobra.Command
	output    paula.Output
	latencyMS int
}

// AddSound gives a command the flags for sound.
func AddSound(cmd *cobra.Command) *Sound {
	s := &Sound{cmd: cmd, output: paula.DefaultOutput()}
	number := func(n *int, least, most int, unit string) func(string) error {
		return func(text string) error { return Within(n, least, most)(strings.TrimSuffix(text, unit)) }
	}
	o := &s.output
	Flag(cmd, "model", "a500|a1200", o.Model.String(), "the Amiga whose output filters are heard", Parsed(&o.Model, paula.ParseModel))
	Flag(cmd, "separation", "PERCENT", strconv.Itoa(o.Separation), "stereo separation: 0 is mono, 100 the hardware",
		number(&o.Separation, 0, 100, "%"))
	Flag(cmd, "volume", "PERCENT", strconv.Itoa(o.Volume), "volume", number(&o.Volume, 0, 100, "%"))
	Flag(cmd, "latency", "MS", "", "the least sound that is queued ahead",
		number(&s.latencyMS, int(live.MinLatency.Milliseconds()), int(live.MaxLatency.Milliseconds()), "ms"))
	cmd.Flags().BoolVar(&s.Mute, "mute", false, "play nothing aloud; files still get the sound")
	return s
}

// Latency returns 0 unless it was given.
func (s *Sound) Latency() time.Duration { return time.Duration(s.latencyMS) * time.Millisecond }

// Apply returns an output with the choices that were given as flags.
func (s *Sound) Apply(output paula.Output) paula.Output {
	Override(s.cmd, "model", &output.Model, s.output.Model)
	Override(s.cmd, "separation", &output.Separation, s.output.Separation)
	Override(s.cmd, "volume", &output.Volume, s.output.Volume)
	return output
}

// NewDevice returns Paula and the audio device, for sound with no machine.
func (s *Sound) NewDevice() *audio.Device {
	chip := paula.New(paula.PAL)
	chip.SetOutput(s.output)
	return audio.New(chip)
}

// NewPlayer returns a Player for sound with no machine. Its warning of a missing card
// ends with advice.
func (s *Sound) NewPlayer(open live.Opener, advice string) *live.Player {
	warn := func(err error) { Warn(s.cmd, fmt.Errorf("%w; %s", err, advice)) }
	return live.NewPlayer(open, live.Options{Latency: cmp.Or(s.Latency(), live.BackgroundLatency), Mute: s.Mute, Warn: warn})
}
