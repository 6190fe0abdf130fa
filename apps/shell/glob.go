package shell

import (
	"cmp"
	"errors"
	"strings"

	"github.com/lorraine/lorraine/apps/dos"
)

// A match is a file or a directory, and its path as the user would type it.
type match struct {
	dos.Info
	typed string
}

// glob returns what a path matches, and whether it was taken for a pattern.
// A name that exists stands for itself, whatever characters are in it.
func (s *shell) glob(path string) (found []match, wild bool, err error) {
	info, err := s.DOS.Stat(path)
	switch {
	case err == nil:
		return []match{{info, path}}, false, nil
	case !dos.IsPattern(path) || !errors.Is(err, dos.ErrNotFound):
		return nil, false, err
	}
	parent, name := dos.Split(strings.TrimSuffix(path, "/"))
	pattern, err := dos.ParsePattern(name)
	if err != nil {
		return nil, true, err
	}
	dirs, _, err := s.glob(parent)
	for i := 0; i < len(dirs) && err == nil; i++ {
		var inside []match
		if dirs[i].Dir {
			inside, err = s.readDir(dirs[i])
		}
		for _, m := range inside {
			if pattern.Match(m.Name) {
				found = append(found, m)
			}
		}
	}
	return found, true, err
}

// readDir returns what is in a directory.
func (s *shell) readDir(dir match) ([]match, error) {
	infos, err := s.DOS.ReadDir(dir.Path)
	found := make([]match, len(infos))
	for i, info := range infos {
		found[i] = match{info, dos.Join(dir.typed, info.Name)}
	}
	return found, cmp.Or(err, s.step(1+len(infos)/linesPerStep))
}

// walk visits each match, and if all is set, first whatever is below it.
func (s *shell) walk(matches []match, all bool, visit func(match) error) error {
	for _, m := range matches {
		err := s.step(1)
		if err == nil && m.Dir && all {
			var inside []match
			inside, err = s.readDir(m)
			if err == nil {
				err = s.walk(inside, all, visit)
			}
		}
		if err == nil {
			err = visit(m)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// find is glob, but returns an error if nothing matches.
func (s *shell) find(path string) ([]match, bool, error) {
	found, wild, err := s.glob(path)
	if err == nil && len(found) == 0 {
		err = dos.ErrNotFound
	}
	return found, wild, err
}

// pathsOrCurrent returns the words of a /M item, or the current directory if there are none.
func pathsOrCurrent(args dos.Args, item string) []string {
	if !args.Has(item) {
		return []string{""}
	}
	return args.List(item)
}
