package shell

import (
	"strings"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dos"
	"github.com/lorraine/lorraine/intuition/console"
)

// maxMatch is the longest match, in characters, that a pattern is sure to find. A long
// line is searched in pieces that overlap by this much, to keep the time linear.
const maxMatch = 128

// search returns WARN if it finds nothing.
func (s *shell) search(args dos.Args) error {
	matches, err := matcher(args)
	if err != nil {
		return err
	}
	result := error(apps.ReturnCode(codeWarn))
	for _, path := range pathsOrCurrent(args, "FROM") {
		found, _, err := s.contents(path)
		if err != nil {
			return s.failf(codeFail, "Can't open %s for input - %w", path, err)
		}
		named := len(args.List("FROM")) > 1 || len(found) != 1 || found[0].typed != path
		if err := s.walk(found, args.Has("ALL"), func(m match) (err error) {
			hit := false
			switch {
			case args.Has("FILE"):
				hit = matches(m.Name)
			case !m.Dir:
				hit, err = s.searchFile(m, matches, named, args)
			}
			if hit {
				result = nil
			}
			if hit && (args.Has("FILE") || args.Has("QUIET")) {
				s.printf("%s\n", m.Path)
			}
			return err
		}); err != nil {
			return err
		}
	}
	return result
}

// matcher returns the function that tests a line or, with FILE, a file's name.
func matcher(args dos.Args) (func(string) bool, error) {
	text := args.String("SEARCH")
	if args.Has("FILE") {
		pattern, err := dos.ParsePattern(text)
		return pattern.Match, err
	}
	if !args.Has("PATTERN") {
		text = strings.ToUpper(text)
		return func(line string) bool { return strings.Contains(strings.ToUpper(line), text) }, nil
	}
	pattern, err := dos.ParsePattern("#?(" + text + ")#?")
	return func(line string) bool {
		chars := []rune(line)
		for start := 0; start == 0 || start+maxMatch < len(chars); start += maxMatch {
			if pattern.Match(string(chars[start:min(start+2*maxMatch, len(chars))])) {
				return true
			}
		}
		return false
	}, err
}

func (s *shell) searchFile(file match, matches func(string) bool, named bool, args dos.Args) (hit bool, err error) {
	data, err := s.readFile(file.Path)
	if err != nil { // the other files are searched all the same
		s.printMessage("Can't open %s for input - %v", file.typed, err)
	}
	if named && !args.Has("QUIET") && !args.Has("QUICK") {
		s.printf("   %s..\n", file.typed)
		named = false
	}
	number := 0
	for line := range strings.Lines(console.Decode(data)) {
		number++
		line = strings.TrimRight(line, "\r\n")
		if matches(line) {
			if args.Has("QUIET") {
				return true, nil
			}
			if named && !hit {
				s.printf("   %s..\n", file.typed)
			}
			if !args.Has("NONUM") {
				s.printf("%6d ", number)
			}
			s.printf("%s\n", line)
			hit = true
		}
		if err := s.step(1 + len(line)/charsPerStep); err != nil {
			return hit, err
		}
	}
	return hit, nil
}
