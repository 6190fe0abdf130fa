package cli

import (
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/lorraine/lorraine/cmd/internal/command"
)

// checkOutputs refuses an output flag that names nothing, or the same file as
// another or as one of the inputs, since one of the two would be lost.
func checkOutputs(cmd *cobra.Command, inputs []string, flags ...string) error {
	for i, flag := range flags {
		name := flagText(cmd, flag)
		switch {
		case name == "" && cmd.Flags().Changed(flag):
			return command.Usagef("--%s needs the name of a file", flag)
		case name == "" || name == os.DevNull:
			continue
		}
		for _, other := range flags[:i] {
			if sameFile(name, flagText(cmd, other)) {
				return command.Usagef("--%s and --%s both name %s; give each its own file", other, flag, name)
			}
		}
		for _, input := range inputs {
			if input != "-" && sameFile(name, input) {
				return command.Usagef("--%s would overwrite %s, which is to be read; name another file", flag, input)
			}
		}
	}
	return nil
}

// flagText is empty for a flag that the command does not have.
func flagText(cmd *cobra.Command, name string) string {
	if flag := cmd.Flags().Lookup(name); flag != nil {
		return flag.Value.String()
	}
	return ""
}

// sameFile sees through links to a file that exists, and through the spelling
// of its folder to one that does not yet.
func sameFile(a, b string) bool {
	if a == b || b == "" {
		return a == b
	}
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	if errA == nil && errB == nil {
		return infoA.Mode().IsRegular() && os.SameFile(infoA, infoB)
	}
	infoA, errA = os.Stat(filepath.Dir(a))
	infoB, errB = os.Stat(filepath.Dir(b))
	return errA == nil && errB == nil && os.SameFile(infoA, infoB) && filepath.Base(a) == filepath.Base(b)
}
