package lorraine

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lorraine/lorraine/apps/plaintext"
	"github.com/lorraine/lorraine/cmd/host/outfile"
	"github.com/lorraine/lorraine/cmd/host/recording"
	"github.com/lorraine/lorraine/cmd/internal/cli"
	"github.com/lorraine/lorraine/cmd/internal/command"
	"github.com/lorraine/lorraine/cmd/internal/facts"
	"github.com/lorraine/lorraine/cmd/internal/ports"
	"github.com/lorraine/lorraine/narrator"
	"github.com/lorraine/lorraine/paula/wav"
)

type sayFlags struct {
	*cli.Screen
	file, svx string
	phonemes  bool
}

// extendSay has say speak with no window, unless a flag asks for one.
func extendSay(s *cli.Screen) {
	f, cmd, flags := &sayFlags{Screen: s}, s.Cmd, s.Cmd.Flags()
	cmd.Use, cmd.Args, cmd.RunE = "say [TEXT...]", cobra.ArbitraryArgs, f.run
	cmd.Example = `  lorraine say -f -p200 Hello, I am the Amiga.
  lorraine say -x book.txt --wav book.wav
  lorraine say --phonemes /HEH4LOW WER4LD.`
	// Of two flags that contradict each other, the later wins, as in the original.
	choice := func(name, usage, option string, value int) {
		flags.BoolFuncP(name, name[:1], usage, func(string) error { s.Options.Given[option] = strconv.Itoa(value); return nil })
	}
	choice("male", "a man's voice (the default)", "sex", int(narrator.Male))
	choice("female", "a woman's voice; raise the pitch too", "sex", int(narrator.Female))
	choice("natural", "with intonation (the default)", "mode", int(narrator.Natural))
	choice("robotic", "on one note", "mode", int(narrator.Robotic))
	flags.StringVarP(&f.file, "file", "x", "", "speak the text in `FILE`")
	flags.BoolVar(&f.phonemes, "phonemes", false, "the text is narrator phonemes, not English")
	command.OutputFlag(cmd, &f.svx, "8svx", "save the narrator's own samples to FILE, and play nothing aloud")
	cmd.MarkFlagsMutuallyExclusive("8svx", "wav")
	flags.Lookup("window").Usage = "open the Say window"
}

func (f *sayFlags) run(cmd *cobra.Command, args []string) error {
	screenFlags := []string{
		"window", "fullscreen", "scale", "crt", "look", "ntsc", "headless", "script", "frames", "screenshot", "video", "record",
		"edition", "disk",
	}
	if slices.ContainsFunc(screenFlags, cmd.Flags().Changed) {
		return f.openWindow(args)
	}
	command.WarnUnused(cmd, "without the Say window",
		"seed", "date", "home", "screenshot-style", "pointer", "bare", "embed-disks", "strict", "keep-going")
	voice, err := ports.Voice(f.Options.Given)
	if err := cmp.Or(err, command.CheckOutputs(cmd, f.file)); err != nil {
		return err
	}
	text, err := openText(cmd, f.file, args)
	if err != nil {
		return err
	}
	defer text.Close()
	s := &speech{text: text, phonemes: f.phonemes, voice: voice}
	if f.Run.WAV != "" || f.svx != "" {
		s.bar = command.NewProgress(cmd, "bytes", text.Size)
		defer s.bar.Clear()
	}
	label := facts.Label(facts.Credit(f.Ports, "say"), "say",
		fmt.Sprint("voice ", voice.Timbre), fmt.Sprint("rate ", voice.Rate), fmt.Sprint("pitch ", voice.Pitch))
	if f.svx != "" {
		command.WarnUnused(cmd, "with --8svx, which is before Paula", "model", "separation", "volume", "latency")
		return outfile.Write(f.svx, cmd.OutOrStdout(), func(w io.Writer) error { return s.write8SVX(cmd.Context(), w, label.String()) })
	}
	player, err := newSoundPlayer(cmd, f.Sound, f.Run.WAV, wav.Int16, label)
	if err != nil {
		return err
	}
	return s.play(player)
}

func (f *sayFlags) openWindow(args []string) error {
	if f.file != "" || f.phonemes || f.svx != "" {
		return command.Usagef("the Say window takes only a line of English; leave out -x, --phonemes and --8svx")
	}
	text, err := plaintext.Decode([]byte(strings.Join(args, " ")))
	if err != nil {
		return err
	}
	f.Options.Given["text"] = plaintext.Straighten(text)
	f.Window = f.Window && !f.Cmd.Flags().Changed("fullscreen") // with --fullscreen, --window only asks for the Say window
	f.Adjust = func(setup *recording.Setup) {
		if name, given := setup.Options["voice"]; given { // overrides the preference that the window starts from
			setup.Prefs.ClearVoice = strings.EqualFold(name, narrator.Clear.String())
		}
	}
	return f.Open()
}
