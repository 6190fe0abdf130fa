package machine

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/intuition/input"
)

// A Port is a program with all that a host must know of it. Only Program is needed.
type Port struct {
	// Program is what its icon and its hot keys start. Its Name is the command's.
	Program apps.Program
	// With makes the program for its command, from the options that were given.
	// They may come from a stranger's recording. If it is nil, Program serves.
	With    func(Options) (apps.Program, error)
	Options []Option

	Author, Year  string         // of the original, if it is a port of one
	Summary, Help string         // a line and a page, for --help
	Files         []string       // the saved files that it uses
	HotKeys       []input.Key    // start it, whatever is running
	Tools         []apps.Program // programs that come with it in SYS:

	// Demo shows it off in a Kiosk, with no input, and then ends.
	Demo apps.Program

	Extension Extension
}

// An Extension adds commands to a port's. Only Lorraine's own ports have one.
// It is an interface so that a frozen machine need not link a command line.
type Extension interface{ Extension() }

// An Option is one setting of a port, which its recordings keep.
type Option struct {
	Name    string
	Letter  string // of its short flag, if it has one
	Value   string // what help calls its value, such as N or left|right
	Default string // for help to show; an option that is not given is absent
	Help    string // an option with no help has no flag
	// If Most is not 0, the value is a whole number from Least to Most.
	Least, Most int
	// Check, if there is one, refuses a wrong value.
	Check func(value string) error

	Switch   bool // its flag takes no value; see Options.On
	Argument bool // it is a positional argument, not a flag
	File     bool // its flag names a file, whose bytes are its value
}

// Accept returns what is wrong with a value, if anything.
func (o Option) Accept(value string) error {
	if n, err := strconv.Atoi(value); o.Most != 0 && (err != nil || n < o.Least || n > o.Most) {
		return fmt.Errorf("it must be a whole number from %d to %d", o.Least, o.Most)
	}
	if _, err := strconv.ParseBool(value); o.Switch && err != nil {
		return errors.New("it is true or false")
	}
	if o.Check == nil {
		return nil
	}
	return o.Check(value)
}

// Options are the values that were given, by name.
type Options map[string]string

// On reports whether a switch was given.
func (o Options) On(name string) bool {
	on, err := strconv.ParseBool(o[name])
	return on && err == nil
}

// Int reads an option into n, if it is there.
func (o Options) Int(name string, n *int) error {
	text, given := o[name]
	if !given {
		return nil
	}
	parsed, err := strconv.Atoi(text)
	if err != nil {
		return fmt.Errorf("the %s must be a whole number, not %.40q", name, text)
	}
	*n = parsed
	return nil
}

// Build returns the port's program with options.
func (p Port) Build(o Options) (apps.Program, error) {
	for _, name := range slices.Sorted(maps.Keys(o)) {
		i := slices.IndexFunc(p.Options, func(known Option) bool { return known.Name == name })
		if i < 0 {
			return apps.Program{}, fmt.Errorf("in this edition %s has no option %.40q", p.Program.Name, name)
		}
		if err := p.Options[i].Accept(o[name]); err != nil {
			return apps.Program{}, fmt.Errorf("the %s: %w", name, err)
		}
	}
	if p.With == nil {
		return p.Program, nil
	}
	return p.With(o)
}

// BootOf returns a Boot for today's machine with ports on it.
func BootOf(ports ...Port) Boot {
	return func(setup Setup, disk saved.Disk) (Machine, error) {
		i := slices.IndexFunc(ports, func(p Port) bool { return p.Program.Name == setup.Program })
		if i < 0 {
			return nil, fmt.Errorf("this edition has no program called %.40q", setup.Program)
		}
		program, err := ports[i].Build(setup.Options)
		if err != nil {
			return nil, err
		}
		config := apps.Config{Disk: disk, HotKeys: map[input.Key]apps.Program{}}
		for _, p := range ports[1:] { // the first is the Workbench, if there are more
			config.Programs = append(config.Programs, p.Program)
		}
		for _, p := range ports {
			config.Programs = append(config.Programs, p.Tools...)
			for _, key := range p.HotKeys {
				config.HotKeys[key] = p.Program
			}
		}
		if setup.Kiosk != (Kiosk{}) {
			return newKiosk(setup, config, program, ports), nil
		}
		m := setup.New(config, program)
		return &native{m, string(m.TakeOutput())}, nil
	}
}
