package command

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/lorraine/lorraine/cmd/host/machine"
)

// A value is a flag that is checked as it is parsed.
type value struct {
	kind, text string
	set        func(string) error
	output     string   // the flag's name, if it names a file to write
	replaced   []string // the texts that were given before the last
}

func (v *value) String() string { return v.text }
func (v *value) Type() string   { return v.kind }

func (v *value) Set(text string) error {
	if v.text != "" && v.text != text {
		v.replaced = append(v.replaced, v.text)
	}
	v.text = text
	return v.set(text)
}

// Flag adds a flag whose text goes to a function. Help shows kind as the name of its
// value, and byDefault unless that is empty.
func Flag(cmd *cobra.Command, name, kind, byDefault, usage string, set func(string) error) {
	addFlag(cmd, name, "", usage, &value{kind: kind, text: byDefault, set: set})
}

func addFlag(cmd *cobra.Command, name, letter, usage string, v *value) *pflag.Flag {
	flag := cmd.Flags().VarPF(v, name, letter, usage)
	if choices := strings.Split(v.kind, "|"); len(choices) > 1 {
		cobra.CheckErr(cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)))
	}
	return flag
}

// Parsed returns a function for Flag that stores what parse makes of the text.
func Parsed[T any](to *T, parse func(string) (T, error)) func(string) error {
	return func(text string) (err error) {
		*to, err = parse(text)
		return err
	}
}

// Within returns a function for Flag that stores a whole number of a range.
func Within(n *int, least, most int) func(string) error {
	return func(text string) (err error) {
		*n, err = strconv.Atoi(text)
		return cmp.Or(machine.Option{Least: least, Most: most}.Accept(text), err)
	}
}

// Seed returns a function for Flag that stores a seed.
func Seed(seed *uint64) func(string) error {
	return func(text string) (err error) {
		*seed, err = strconv.ParseUint(text, 10, 64)
		if err != nil {
			return fmt.Errorf("a seed is a whole number from 0 to %d", uint64(math.MaxUint64))
		}
		return nil
	}
}

// Override replaces a setting with the value of a flag, if that was given.
func Override[T any](cmd *cobra.Command, flag string, setting *T, value T) {
	if cmd.Flags().Changed(flag) {
		*setting = value
	}
}

// WarnUnused warns of each of some flags that was given, and says why it does nothing.
func WarnUnused(cmd *cobra.Command, why string, flags ...string) {
	for _, flag := range flags {
		if cmd.Flags().Changed(flag) {
			Warn(cmd, fmt.Errorf("--%s has no effect %s", flag, why))
		}
	}
}
