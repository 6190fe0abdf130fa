package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/plaintext"
	"github.com/lorraine/lorraine/apps/say"
	"github.com/lorraine/lorraine/cmd/internal/command"
	"github.com/lorraine/lorraine/narrator"
	"github.com/lorraine/lorraine/paula/wav"
)

type sayFlags struct {
	screen   *screenFlags
	voice    narrator.Voice
	file     string
	phonemes bool
}

func sayCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "say [TEXT...]",
		Short: "Speak with the narrator",
		Long: `Speak the text, or a file, or standard input. With --wav nothing plays aloud.

With --window, or any other flag that is about a screen, open the Say window.`,
		Example: `  lorraine say -f -p200 Hello, I am the Amiga.
  lorraine say -x book.txt --wav book.wav
  lorraine say --phonemes /HEH4LOW WER4LD.`,
	}
	f, flags := &sayFlags{voice: narrator.DefaultVoice()}, cmd.Flags()
	// Of two flags that contradict each other, the later wins, as in the original.
	choice := func(name, usage string, choose func()) {
		flags.BoolFuncP(name, name[:1], usage, func(string) error { choose(); return nil })
	}
	choice("male", "a man's voice (the default)", func() { f.voice.Sex = narrator.Male })
	choice("female", "a woman's voice; raise the pitch too", func() { f.voice.Sex = narrator.Female })
	choice("natural", "with intonation (the default)", func() { f.voice.Mode = narrator.Natural })
	choice("robotic", "on one note", func() { f.voice.Mode = narrator.Robotic })
	number := func(name, short, unit string, n *int, least, most int) {
		usage := fmt.Sprintf("`%s` in %s, %d to %d (default %d)", strings.ToUpper(name), unit, least, most, *n)
		flags.FuncP(name, short, usage, command.Within(n, least, most))
	}
	number("rate", "s", "words a minute", &f.voice.Rate, narrator.MinRate, narrator.MaxRate)
	number("pitch", "p", "Hz", &f.voice.Pitch, narrator.MinPitch, narrator.MaxPitch)
	flags.StringVarP(&f.file, "file", "x", "", "speak the text in `FILE`")
	flags.BoolVar(&f.phonemes, "phonemes", false, "the text is narrator phonemes, not English")
	f.screen = addScreenFlags(cmd)
	flags.Lookup("window").Usage = "open the Say window"
	cmd.RunE = f.run
	return cmd
}

func (f *sayFlags) run(cmd *cobra.Command, args []string) error {
	aboutScreen := []string{
		"window", "fullscreen", "scale", "crt", "look", "ntsc", "headless", "script", "frames", "screenshot", "video", "record",
	}
	if slices.ContainsFunc(aboutScreen, cmd.Flags().Changed) {
		return f.openWindow(args)
	}
	if err := checkOutputs(cmd, []string{f.file}, "wav"); err != nil {
		return err
	}
	text, err := openText(cmd, f.file, args)
	if err != nil {
		return err
	}
	defer text.close()
	wavName := f.screen.outputs.WAV
	j, err := newJukebox(cmd, f.screen.sound, wavName, wav.Int16)
	if err != nil {
		return err
	}
	r := &recital{narrator: narrator.NewDevice(j.Device), voice: f.voice, live: wavName == ""}
	if !r.live {
		r.bar = newProgress(cmd, "bytes", text.size)
		defer r.bar.clear()
	}
	return r.play(j, text, f.phonemes)
}

func (f *sayFlags) openWindow(args []string) error {
	if f.file != "" || f.phonemes {
		return command.Usagef("the Say window takes only a line of English; leave out -x and --phonemes")
	}
	text, err := plaintext.Decode([]byte(strings.Join(args, " ")))
	if err != nil {
		return err
	}
	f.screen.window = f.screen.window && !f.screen.fullscreen // here it chose the program
	return f.screen.run("say", options{
		"text": plaintext.Straighten(text), "rate": strconv.Itoa(f.voice.Rate), "pitch": strconv.Itoa(f.voice.Pitch),
		"sex": strconv.Itoa(int(f.voice.Sex)), "mode": strconv.Itoa(int(f.voice.Mode)),
	})
}

func buildSay(o options) (apps.Program, error) {
	const maxText = 1000 // bytes
	v := narrator.DefaultVoice()
	err := cmp.Or(
		o.number("rate", &v.Rate), o.number("pitch", &v.Pitch),
		o.number("sex", (*int)(&v.Sex)), o.number("mode", (*int)(&v.Mode)), v.Validate(),
	)
	if len(o["text"]) > maxText {
		err = command.Usagef("the Say window holds a line of at most %d bytes", maxText)
	}
	return say.Program(v, o["text"]), err
}
