package shell

import (
	"cmp"
	"slices"
	"strings"

	"github.com/lorraine/lorraine/apps/dos"
)

// contents returns the files that a path stands for in Dir, List and Search: what is
// in it if it is a directory, and otherwise what it matches.
func (s *shell) contents(path string) (found []match, dir string, err error) {
	found, wild, err := s.glob(path)
	if err == nil && !wild && found[0].Dir {
		found, err = s.readDir(found[0])
		return found, path, err
	}
	dir, _ = dos.Split(path)
	return found, dir, err
}

func (s *shell) dir(args dos.Args) error {
	found, _, err := s.contents(args.String("DIR"))
	if err != nil {
		return s.failf(codeFail, "Could not get information for %s\n%w", args.String("DIR"), err)
	}
	return s.printDir(found, "", args)
}

func (s *shell) printDir(found []match, indent string, args dos.Args) error {
	option := func(name string) bool {
		return args.Has(name) || strings.Contains(strings.ToUpper(args.String("OPT")), name[:1])
	}
	var files []string
	for _, m := range found {
		if !m.Dir {
			files = append(files, m.Name)
			continue
		}
		if !option("FILES") || option("DIRS") || option("ALL") {
			s.printf("%s     %s (dir)\n", indent, m.Name)
		}
		err := s.step(1)
		if option("ALL") && err == nil {
			inside, readErr := s.readDir(m)
			err = cmp.Or(readErr, s.printDir(inside, indent+"     ", args))
		}
		if err != nil {
			return err
		}
	}
	if option("DIRS") && !option("FILES") {
		return nil
	}
	for pair := range slices.Chunk(files, 2) {
		if len(pair) == 2 {
			s.printf("%s  %-32s %s\n", indent, pair[0], pair[1])
		} else {
			s.printf("%s  %s\n", indent, pair[0])
		}
		if err := s.step(1); err != nil {
			return err
		}
	}
	return nil
}
