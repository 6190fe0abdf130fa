package command

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/lorraine/lorraine/cmd/host/infile"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/host/outfile"
)

// MaxOptionFile is the size limit of a file that an option names, since a recording
// keeps its bytes.
const MaxOptionFile = 16 << 20

// Options are a port's options, as a command's flags and arguments give them.
type Options struct {
	Given     machine.Options // the values so far; a file option still has the file's name
	Arguments []string        // the names of the positional options

	cmd  *cobra.Command
	list []machine.Option
}

// AddOptions gives a command a flag for each option that has help.
func AddOptions(cmd *cobra.Command, list []machine.Option) *Options {
	o := &Options{Given: machine.Options{}, cmd: cmd, list: list}
	for _, option := range list {
		v := &value{kind: option.Value, text: option.Default, set: func(text string) error {
			o.Given[option.Name] = text
			if option.File {
				return nil
			}
			return option.Accept(text)
		}}
		switch {
		case option.Argument:
			o.Arguments = append(o.Arguments, option.Name)
		case option.Help == "":
		case option.Switch:
			v.kind = "bool" // which help leaves out
			addFlag(cmd, option.Name, option.Letter, option.Help, v).NoOptDefVal = "true"
		default:
			addFlag(cmd, option.Name, option.Letter, option.Help, v)
		}
	}
	return o
}

// Files returns the names of the files that Load reads.
func (o *Options) Files() (names []string) {
	for _, option := range o.list {
		if name := o.Given[option.Name]; option.File && name != "" {
			names = append(names, name)
		}
	}
	return names
}

// Load returns the options, with the arguments among them and their files read.
func (o *Options) Load(args ...string) (machine.Options, error) {
	values := machine.Options{}
	for _, option := range o.list {
		text, given := o.Given[option.Name]
		if option.Argument && len(args) > 0 {
			text, given, args = args[0], true, args[1:]
		}
		if option.File && text != "" {
			data, err := infile.ReadAll(o.cmd.Context(), text, o.cmd.InOrStdin(), MaxOptionFile)
			if err == nil {
				err = option.Accept(string(data))
			}
			if err != nil {
				return nil, fmt.Errorf("cannot use the %s %s: %w", option.Name, text, outfile.Cause(err))
			}
			values[option.Name] = string(data)
		} else if given && !option.File {
			values[option.Name] = text
		}
	}
	return values, nil
}
