package shell

import (
	"errors"
	"strings"

	"github.com/lorraine/lorraine/apps/dos"
)

func (s *shell) makeDir(args dos.Args) (failed error) {
	if !args.Has("NAME") {
		return s.failf(codeFail, "No name given")
	}
	for _, name := range args.List("NAME") {
		if err := s.DOS.MakeDir(name); err != nil {
			failed = s.failf(codeError, "Can't create directory %s\n%w", name, err)
		}
	}
	return failed
}

func (s *shell) rename(args dos.Args) error {
	to := args.String("TO")
	dir, _ := s.DOS.Stat(to) // or else it is the new name
	for _, from := range args.List("FROM") {
		found, wild, err := s.find(from)
		many := wild || len(args.List("FROM")) > 1
		if err == nil && !dir.Dir && (len(found) > 1 || len(args.List("FROM")) > 1) {
			err = dos.ErrDirNotFound
		}
		if err != nil {
			return s.failf(codeFail, "Can't rename %s as %s because %w", from, to, err)
		}
		if err := s.walk(found, false, func(m match) error {
			target := to
			if dir.Dir && dir.Path != m.Path {
				target = dos.Join(to, m.Name)
			}
			if err := s.DOS.Rename(m.Path, target); err != nil {
				return s.failf(codeFail, "Can't rename %s as %s because %w", m.typed, target, err)
			}
			if many && !args.Has("QUIET") {
				s.printf("Renaming %s as %s\n", m.typed, target)
			}
			return nil
		}); err != nil {
			return err
		}
	}
	return nil
}

// delete carries on after a file that cannot be deleted, and returns the worst failure.
func (s *shell) delete(args dos.Args) (failed error) {
	note := func(err error) {
		if codeOf(err) > codeOf(failed) {
			failed = err
		}
	}
	for _, path := range args.List("FILE") {
		found, _, err := s.find(path)
		switch {
		case errors.Is(err, dos.ErrNotFound):
			s.printMessage("No file to delete")
			note(failure{codeWarn, err})
		case err != nil:
			note(s.failf(codeFail, "%s  Not Deleted: %w", path, err))
		}
		if err := s.walk(found, args.Has("ALL"), func(m match) error {
			switch err := s.deleteOne(m, args.Has("FORCE")); {
			case err != nil:
				note(s.failf(codeFail, "%s  Not Deleted: %w", m.typed, err))
			case !args.Has("QUIET"):
				s.printf("%s  Deleted\n", m.typed)
			}
			return nil
		}); err != nil {
			return err
		}
	}
	return failed
}

func (s *shell) deleteOne(m match, force bool) error {
	if force && m.Protection&dos.NoDelete != 0 {
		if err := s.DOS.SetProtection(m.Path, m.Protection&^dos.NoDelete); err != nil {
			return err
		}
	}
	return s.DOS.Delete(m.Path)
}

// changeEach applies a change to each file that matches, for Protect and Filenote.
func (s *shell) changeEach(args dos.Args, what string, change func(match) error) error {
	found, wild, err := s.find(args.String("FILE"))
	if err != nil {
		return s.failf(codeFail, "Can't set %s for %s - %w", what, args.String("FILE"), err)
	}
	return s.walk(found, args.Has("ALL"), func(m match) error {
		if strings.HasSuffix(m.Path, ":") && args.Has("ALL") { // a root has nothing to set
			return nil
		}
		if err := change(m); err != nil {
			return s.failf(codeFail, "Can't set %s for %s - %w", what, m.typed, err)
		}
		if (wild || args.Has("ALL")) && !args.Has("QUIET") {
			s.printf("   %s..done\n", m.typed)
		}
		return nil
	})
}

func (s *shell) filenote(args dos.Args) error {
	return s.changeEach(args, "comment", func(m match) error { return s.DOS.SetNote(m.Path, args.String("COMMENT")) })
}

func (s *shell) protect(args dos.Args) error {
	const letters, inverted = "dewrapsh", dos.Archived - 1
	flags := strings.ToLower(args.String("FLAGS"))
	// Flags in List's form, "----rwed", replace the bits: a leading minus does not mean SUB.
	shown := len(flags) == len(letters) && strings.Count(flags, "-") > 1
	add, sub := args.Has("ADD") || strings.HasPrefix(flags, "+"), args.Has("SUB") || strings.HasPrefix(flags, "-") && !shown
	var bits dos.Protection
	for _, letter := range flags {
		if i := strings.IndexRune(letters, letter); i >= 0 {
			bits |= 1 << i
		} else if letter != '+' && letter != '-' {
			return s.failf(codeFail, "Invalid flag - must be one of HSPARWED")
		}
	}
	return s.changeEach(args, "protection", func(m match) error {
		set := bits
		if old := m.Protection ^ inverted; add {
			set = old | bits
		} else if sub {
			set = old &^ bits
		}
		return s.DOS.SetProtection(m.Path, set^inverted)
	})
}
