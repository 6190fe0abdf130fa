package lorraine

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/lorraine/lorraine/apps/dos/filetype"
	"github.com/lorraine/lorraine/cmd/host/infile"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/host/recording"
	"github.com/lorraine/lorraine/cmd/internal/cli"
	"github.com/lorraine/lorraine/cmd/internal/command"
)

// extendViewer names the viewer's command "show", and has it open a disk on the Workbench.
func extendViewer(s *cli.Screen) {
	s.Cmd.Use, s.Cmd.Args = "show FILE", command.Takes(1, 1, "one file")
	s.Cmd.Example = "  lorraine show Game.lha --headless --frames 1 --screenshot drawer.png"
	s.Cmd.RunE = func(cmd *cobra.Command, args []string) error {
		file, err := infile.DiskOrFile(cmd.Context(), args[0], cmd.InOrStdin())
		if err != nil {
			return err
		}
		s.Inputs = args
		switch {
		case filetype.Of(file.Data) == filetype.Disk:
			s.Run.Setup.Disks = []machine.Disk{file}
			s.Adjust = func(setup *recording.Setup) {
				setup.Program, setup.Options = "workbench", machine.Options{"open": "DF0:"}
			}
		case len(file.Data) > command.MaxOptionFile:
			return fmt.Errorf("%s is larger than the limit of %d MB", file.Name, command.MaxOptionFile>>20)
		default:
			s.Options.Given["name"], s.Options.Given["file"] = file.Name, string(file.Data)
		}
		return s.Open()
	}
}
