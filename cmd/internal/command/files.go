package command

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// An output is a flag that names a file to write.
type output struct {
	name    *string
	dropped []string // were given before the last
}

func (o *output) String() string { return *o.name }
func (o *output) Type() string   { return "FILE" }

func (o *output) Set(name string) error {
	if *o.name != "" && *o.name != name {
		o.dropped = append(o.dropped, *o.name)
	}
	*o.name = name
	return nil
}

// OutputFlag adds a flag that names a file to write, for CheckOutputs.
func OutputFlag(cmd *cobra.Command, name *string, flag, usage string) {
	cmd.Flags().Var(&output{name: name}, flag, usage)
}

// CheckOutputs refuses an output that names nothing, or the same file as another
// or as one of the inputs, since one of the two would be lost.
func CheckOutputs(cmd *cobra.Command, inputs ...string) error {
	flags := outputFlags(cmd)
	for i, flag := range flags {
		name := flag.Value.String()
		if name == "" {
			return Usagef("--%s needs the name of a file", flag.Name)
		}
		for _, other := range flags[:i] {
			if SameFile(name, other.Value.String()) {
				return Usagef("--%s and --%s both name %s; give each its own file", other.Name, flag.Name, name)
			}
		}
		if err := Spare("--"+flag.Name, name, inputs); err != nil {
			return err
		}
		if o, ok := flag.Value.(*output); ok && len(o.dropped) > 0 {
			Warn(cmd, fmt.Errorf("only the last --%s counts, so %s is not written", flag.Name, strings.Join(o.dropped, " and ")))
		}
	}
	return nil
}

// Outputs returns the files that a command's flags would have it write.
func Outputs(cmd *cobra.Command) (names []string) {
	for _, flag := range outputFlags(cmd) {
		names = append(names, flag.Value.String())
	}
	return names
}

func outputFlags(cmd *cobra.Command) (given []*pflag.Flag) {
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		if _, ok := flag.Value.(*output); ok && flag.Changed {
			given = append(given, flag)
		}
	})
	return given
}

// Spare refuses to let a writer overwrite any of the inputs.
func Spare(writer, name string, inputs []string) error {
	for _, input := range inputs {
		if input != "-" && SameFile(name, input) {
			return Usagef("%s would overwrite %s, which is to be read; name another file", writer, input)
		}
	}
	return nil
}

// SameFile sees through links to a file that exists, and through the spelling
// of its folder to one that does not yet.
func SameFile(a, b string) bool {
	if a == b || a == "" || b == "" {
		return a == b && a != "" && a != os.DevNull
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
