package lorraine

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lorraine/lorraine/apps/plaintext"
	"github.com/lorraine/lorraine/cmd/internal/cli"
	"github.com/lorraine/lorraine/cmd/internal/command"
)

// extendShell adds -c, which runs lines with no display.
func extendShell(s *cli.Screen) {
	s.Cmd.Example = `  lorraine shell --disk Game.adf -c "List DF0: ALL"
  lorraine shell --disk Game.lha --bytes -c "Type DF0:Title.iff" >title.iff`
	lines := s.Cmd.Flags().StringArrayP("command", "c", nil, "run `LINE`; several make one script")
	s.Cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if len(*lines) == 0 {
			command.WarnUnused(cmd, "without -c", "bytes")
			return s.Open()
		}
		if slices.Contains(command.Outputs(cmd), "-") {
			return command.Usagef("-c takes standard output; give the other outputs a file")
		}
		text, err := plaintext.Decode([]byte(strings.Join(*lines, "\n")))
		if err != nil {
			return err
		}
		s.Options.Given["lines"], s.Headless, s.Run.Output = text, true, cmd.OutOrStdout()
		s.Run.Until = cmp.Or(s.Run.Until, new(math.MaxInt32))
		s.Run.Bare = s.Run.Bare || s.Run.Screenshot == "" && !cmd.Flags().Changed("script") // nothing will want a recording
		return s.Open()
	}
}
