package lorraine

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"
)

func translateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "translate [TEXT...]",
		Short: "Turn English into narrator phonemes",
		Long: `Print the narrator's phonemes for the text, or for a file or standard input, a
sentence to a line.`,
		Example: "  lorraine translate Hello world. | lorraine say --phonemes",
	}
	file := cmd.Flags().StringP("file", "x", "", "translate the text in `FILE`")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		text, err := openText(cmd, *file, args)
		if err != nil {
			return err
		}
		defer text.Close()
		for u, err := range text.utterances(false) {
			if err := cmp.Or(err, cmd.Context().Err()); err != nil {
				return err
			}
			if _, err := fmt.Fprintln(cmd.OutOrStdout(), u.phonemes); err != nil {
				return err
			}
		}
		return nil
	}
	return cmd
}
