package shell

import (
	"maps"
	"slices"
	"strings"

	"github.com/lorraine/lorraine/apps/dos"
)

const maxEntries = 1000 // of variables, and of aliases

// A table holds variables or aliases, by their names in lower case.
type table map[string]entry

type entry struct{ name, value string }

func (t table) get(name string) (string, bool) {
	e, ok := t[strings.ToLower(name)]
	return e.value, ok
}

func (t table) remove(name string) error {
	if _, ok := t.get(name); !ok {
		return dos.ErrNotFound
	}
	delete(t, strings.ToLower(name))
	return nil
}

// define is Set and Alias: with no NAME it lists the table.
func (s *shell) define(t table, args dos.Args) error {
	name := args.String("NAME")
	_, exists := t.get(name)
	switch {
	case name == "":
		for _, key := range slices.Sorted(maps.Keys(t)) {
			s.printf("%-17s %s\n", t[key].name, t[key].value)
		}
	case !exists && len(t) == maxEntries:
		return dos.ErrNoMemory
	default:
		t[strings.ToLower(name)] = entry{name, args.String("STRING")}
	}
	return nil
}

// show prints a value, or warns that there is none.
func (s *shell) show(value string, ok bool) error {
	if !ok {
		return s.failf(codeWarn, "%w", dos.ErrNotFound)
	}
	s.printf("%s\n", value)
	return nil
}

func (s *shell) alias(args dos.Args) error {
	if args.Has("NAME") && !args.Has("STRING") {
		return s.show(s.aliases.get(args.String("NAME")))
	}
	return s.define(s.aliases, args)
}

func (s *shell) unAlias(args dos.Args) error  { return s.aliases.remove(args.String("NAME")) }
func (s *shell) set(args dos.Args) error      { return s.define(s.variables, args) }
func (s *shell) get(args dos.Args) error      { return s.show(s.variable(args.String("NAME"))) }
func (s *shell) unSet(args dos.Args) error    { return s.variables.remove(args.String("NAME")) }
func (s *shell) getEnv(args dos.Args) error   { return s.show(s.environment(args.String("NAME"))) }
func (s *shell) unSetEnv(args dos.Args) error { return s.DOS.Delete("ENV:" + args.String("NAME")) }

func (s *shell) setEnv(args dos.Args) error {
	return s.DOS.WriteFile("ENV:"+args.String("NAME"), []byte(args.String("STRING")))
}

func (s *shell) setPrompt(args dos.Args) error {
	s.prompt = args.String("PROMPT")
	if !args.Has("PROMPT") {
		s.prompt = "%N> "
	}
	return nil
}
