package command

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// OutputFlag adds a flag that names a file to write, for CheckOutputs.
func OutputFlag(cmd *cobra.Command, name *string, flag, usage string) {
	addFlag(cmd, flag, "", usage, &value{kind: "FILE", output: flag, set: func(text string) error { *name = text; return nil }})
}

func givenOutputs(cmd *cobra.Command) (given []*value) {
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		if v, ok := flag.Value.(*value); ok && v.output != "" && flag.Changed {
			given = append(given, v)
		}
	})
	return given
}

// Outputs returns the files that a command's flags would have it write.
func Outputs(cmd *cobra.Command) (names []string) {
	for _, o := range givenOutputs(cmd) {
		names = append(names, o.text)
	}
	return names
}

// CheckOutputs refuses an output with an empty name, or one that is the same file as
// another output or an input, since one of the two would be lost.
func CheckOutputs(cmd *cobra.Command, inputs ...string) error {
	outputs := givenOutputs(cmd)
	for i, o := range outputs {
		if o.text == "" {
			return Usagef("--%s needs the name of a file", o.output)
		}
		for _, other := range outputs[:i] {
			if SameFile(o.text, other.text) {
				return Usagef("--%s and --%s both name %s; give each its own file", other.output, o.output, o.text)
			}
		}
		if err := CheckNotInput("--"+o.output, o.text, inputs); err != nil {
			return err
		}
		if len(o.replaced) > 0 {
			Warn(cmd, fmt.Errorf("only the last --%s counts, so %s is not written", o.output, strings.Join(o.replaced, " and ")))
		}
	}
	return nil
}

// CheckNotInput refuses to let a writer overwrite any of the inputs.
func CheckNotInput(writer, name string, inputs []string) error {
	for _, input := range inputs {
		if input != "-" && SameFile(name, input) {
			return Usagef("%s would overwrite %s, which is to be read; name another file", writer, input)
		}
	}
	return nil
}

// SameFile reports whether two names lead to one regular file. If that does not
// exist yet, it compares their folders and their last parts.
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
