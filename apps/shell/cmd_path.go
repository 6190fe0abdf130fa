package shell

import (
	"slices"
	"strings"

	"github.com/lorraine/lorraine/apps/dos"
)

func (s *shell) cd(args dos.Args) error {
	if !args.Has("DIR") {
		s.printf("%s\n", s.DOS.Dir())
		return nil
	}
	found, _, err := s.find(args.String("DIR"))
	switch {
	case err != nil:
		return err
	case len(found) > 1:
		return s.failf(codeFail, "More than one directory matches")
	}
	return s.DOS.SetDir(found[0].Path)
}

func (s *shell) setPath(args dos.Args) error {
	if args.Has("RESET") {
		s.path = nil
	}
	for _, name := range args.List("PATH") {
		dir, err := s.DOS.Stat(name)
		switch {
		case err != nil:
			return s.failf(codeFail, "%s: %w", name, err)
		case !dir.Dir:
			return s.failf(codeFail, "%s: %w", name, dos.ErrWrongType)
		case args.Has("REMOVE"):
			s.path = slices.DeleteFunc(s.path, func(p string) bool { return p == dir.Path || strings.EqualFold(p, name) })
		case !slices.Contains(s.path, dir.Path):
			s.path = append(s.path, dir.Path)
		}
	}
	if args.Has("SHOW") || !args.Has("PATH") && !args.Has("RESET") {
		s.printf("%s\n", strings.Join(slices.Concat([]string{"Current Directory"}, s.path, []string{"C:"}), "\n"))
	}
	return nil
}

func (s *shell) which(args dos.Args) error {
	name := args.String("FILE")
	var found []string
	if c, ok := findCommand(internalCommands(), name); ok && !args.Has("NORES") {
		found = append(found, "INTERNAL "+c.name)
	}
	for file := range s.filesNamed(name) {
		if !args.Has("RES") && !slices.Contains(found, file.Path) && (!file.Dir || strings.ContainsAny(name, ":/")) {
			found = append(found, file.Path)
		}
	}
	if program, ok := s.Program(name); ok && len(found) == 0 && !args.Has("RES") {
		found = append(found, "Lorraine:"+program.File)
	}
	if len(found) == 0 {
		return failure{codeWarn, dos.ErrNotFound}
	}
	if !args.Has("ALL") {
		found = found[:1]
	}
	s.printf("%s\n", strings.Join(found, "\n"))
	return nil
}
