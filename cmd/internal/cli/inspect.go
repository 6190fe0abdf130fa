package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lorraine/lorraine/cmd/host/infile"
	"github.com/lorraine/lorraine/cmd/internal/command"
	"github.com/lorraine/lorraine/cmd/internal/facts"
)

func (l *Launcher) inspectCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "inspect FILE",
		Short: "Say what made a file, and what it gives away",
		Long: `Say what made a screenshot, recording, film, sound or MIDI file, and list the
personal text that it holds. This believes the file; verify proves a screenshot.`,
		Args: command.Takes(1, 1, "one file"),
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	asJSON := flags.Bool("json", false, "print the facts as JSON")
	extract := flags.Bool("recording", false, "print the recording that it holds")
	transcribe := flags.Bool("script", false, "print a script that leads to the same picture")
	cmd.MarkFlagsMutuallyExclusive("json", "recording", "script")
	loader := addLoader(cmd, flags.StringArray("disk", nil, "with --script, a disk that it names is in `FILE`"))
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if *transcribe {
			return l.printScript(loader, args[0])
		}
		command.WarnUnused(cmd, "without --script", "disk", "no-budget")
		if *extract {
			return printRecording(cmd, args[0])
		}
		f, err := facts.Read(cmd.Context(), args[0], cmd.InOrStdin(), l.Ports)
		if err != nil {
			return err
		}
		if *asJSON {
			return json.NewEncoder(cmd.OutOrStdout()).Encode(f)
		}
		_, err = io.WriteString(cmd.OutOrStdout(), table(f))
		return err
	}
	return cmd
}

func table(f facts.Facts) string {
	var text strings.Builder
	add := func(rows ...facts.Row) {
		for _, row := range rows {
			fmt.Fprintf(&text, "%-12s %s\n", row.Name, command.Printable(row.Value))
		}
	}
	add(facts.Row{Name: "Format", Value: f.Format})
	add(f.Rows()...)
	switch {
	case f.Personal == nil:
		text.WriteString("\nIt holds no recording.\n")
	case len(f.Personal.Rows()) == 0:
		text.WriteString("\nThe recording holds no personal text.\n")
	default:
		text.WriteString("\nThe recording gives away:\n")
		add(f.Personal.Rows()...)
	}
	return text.String()
}

func printRecording(cmd *cobra.Command, name string) error {
	data, err := infile.ReadAll(cmd.Context(), name, cmd.InOrStdin(), facts.MaxSize)
	if err != nil {
		return err
	}
	text, err := facts.Recording(data)
	if err != nil {
		return command.Named(name, err)
	}
	_, err = cmd.OutOrStdout().Write(text)
	return err
}
