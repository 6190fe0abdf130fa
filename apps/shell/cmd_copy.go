package shell

import (
	"cmp"
	"strings"

	"github.com/lorraine/lorraine/apps/dos"
)

func (s *shell) copy(args dos.Args) error {
	sources, to := pathsOrCurrent(args, "FROM"), args.String("TO")
	s.noRequests = args.Has("NOREQ")
	for _, from := range sources {
		found, wild, err := []match{{typed: from}}, false, error(nil)
		if !isDevice(from) {
			found, wild, err = s.find(from)
		}
		if err != nil {
			return s.failf(codeFail, "Can't open %s for input - %w", from, err)
		}
		switch first := found[0]; {
		case !wild && !first.Dir && len(sources) == 1:
			if dir, _ := s.DOS.Stat(to); dir.Dir {
				to = dos.Join(to, first.Name)
			}
			err = s.copyFile(first, to, args)
		case !wild && first.Dir:
			err = s.copyDir(first, to, "", args)
		default:
			err = s.copyInto(found, to, "", args)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// copyDir copies what is in a directory.
func (s *shell) copyDir(from match, to, indent string, args dos.Args) error {
	inside, err := s.readDir(from)
	if err != nil {
		return s.failf(codeFail, "Can't open %s for input - %w", from.typed, err)
	}
	return s.copyInto(inside, to, indent, args)
}

// copyInto copies files, and with ALL directories, into a directory that it makes if need be.
func (s *shell) copyInto(found []match, to, indent string, args dos.Args) error {
	report := func(format string, a ...any) {
		if !args.Has("QUIET") {
			s.printf(format, a...)
		}
	}
	dir, err := s.DOS.Stat(to)
	if !dir.Dir && !isDevice(to) {
		if err := s.DOS.MakeDir(to); err != nil {
			return s.failf(codeFail, "Can't create directory %s - %w", to, err)
		}
		if indent == "" {
			report("   %s   [created]\n", to)
		}
		dir, err = s.DOS.Stat(to)
	}
	for _, m := range found {
		target := dos.Join(to, m.Name)
		if isDevice(to) {
			target, err = to, nil
		}
		switch {
		case err != nil:
		case !m.Dir:
			err = s.copyFile(m, target, args)
			if err == nil {
				report("%s   %s..copied.\n", indent, m.Name)
			}
		case !args.Has("ALL") || m.Path == dir.Path:
		case strings.HasPrefix(dir.Path+"/", m.Path+"/") || dos.Join(dir.Path, m.Name) == m.Path:
			err = s.failf(codeFail, "Can't copy %s into itself - %w", m.typed, dos.ErrInUse)
		default:
			created := "   [created]"
			if old, _ := s.DOS.Stat(target); old.Dir || isDevice(to) {
				created = ""
			}
			report("%s        %s (Dir)%s\n", indent, m.Name, created)
			err = cmp.Or(s.copyDir(m, target, indent+"        ", args), s.copyDetails(m, target, args))
		}
	}
	return err
}

func (s *shell) copyFile(from match, to string, args dos.Args) error {
	data, err := s.readFile(from.typed)
	if err != nil {
		return s.failf(codeFail, "Can't open %s for input - %w", from.typed, err)
	}
	switch old, _ := s.DOS.Stat(to); {
	case to == "*":
		_, err = s.stdout.Write(data)
	case isNil(to):
	case old.Path != "" && old.Path == from.Path:
		err = dos.ErrInUse
	default:
		err = s.DOS.WriteFile(to, data)
	}
	if err != nil {
		return s.failf(codeFail, "Can't open %s for output - %w", to, err)
	}
	return cmp.Or(s.copyDetails(from, to, args), s.step(1))
}

// copyDetails copies the protection bits, the date and the note, as far as they are asked for.
func (s *shell) copyDetails(from match, to string, args dos.Args) (err error) {
	if isDevice(to) || isDevice(from.typed) {
		return nil
	}
	if !args.Has("NOPRO") {
		err = s.DOS.SetProtection(to, from.Protection&^dos.Archived)
	}
	if args.Has("CLONE") || args.Has("DATES") {
		err = cmp.Or(err, s.DOS.SetDate(to, from.Date))
	}
	if args.Has("CLONE") || args.Has("COM") {
		err = cmp.Or(err, s.DOS.SetNote(to, from.Note))
	}
	return err
}
