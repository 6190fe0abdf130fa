package shell

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dos"
	"github.com/lorraine/lorraine/intuition/console"
)

const (
	charsPerStep = 80
	maxSearched  = 1024 // characters of a line that a pattern is tried on at once
)

func (s *shell) echo(args dos.Args) error {
	text := []rune(args.String("STRING"))
	length := max(0, min(args.Int("LEN", len(text)), len(text)))
	first := max(0, min(args.Int("FIRST", len(text)-length+1), len(text)+1)-1)
	line := string(text[first:min(first+length, len(text))])
	if !args.Has("NOLINE") {
		line += "\n"
	}
	return s.printingTo(args, func() error {
		s.printf("%s", line)
		return nil
	})
}

func (s *shell) typeFiles(args dos.Args) error {
	option := strings.ToUpper(args.String("OPT"))
	show := func(data []byte) error { return s.typeText(data, args.Has("NUMBER") || option == "N") }
	if args.Has("HEX") || option == "H" {
		show = s.typeHex
	}
	return s.printingTo(args, func() error {
		for _, path := range args.List("FROM") {
			found, wild, err := []match{{typed: path}}, false, error(nil)
			if !isDevice(path) {
				found, wild, err = s.find(path)
			}
			for i := 0; i < len(found) && err == nil; i++ {
				if wild && found[i].Dir {
					continue
				}
				var data []byte
				path = found[i].typed
				data, err = s.readFile(path)
				if err := show(data); err != nil {
					return err
				}
			}
			if err != nil {
				return s.failf(codeFail, "TYPE can't open %s\n%w", path, err)
			}
		}
		return nil
	})
}

// typeText writes whole lines, so that no character is cut in two.
func (s *shell) typeText(data []byte, numbered bool) error {
	number := 0
	for line := range bytes.Lines(data) {
		number++
		if numbered {
			s.printf("%5d ", number)
		}
		s.printf("%s", line)
		if err := s.step(1 + len(line)/charsPerStep); err != nil {
			return err
		}
	}
	return nil
}

func (s *shell) typeHex(data []byte) error {
	offset := 0
	for row := range slices.Chunk(data, 16) {
		var digits []byte
		for group := range slices.Chunk(row, 4) {
			digits = fmt.Appendf(digits, "%X ", group)
		}
		chars := slices.Clone(row)
		for i, c := range chars {
			if c < ' ' || c > '~' {
				chars[i] = '.'
			}
		}
		s.printf("%04X: %-39s%s\n", offset, digits, chars)
		offset += len(row)
		if err := s.step(1); err != nil {
			return err
		}
	}
	return nil
}

// search warns if it finds nothing.
func (s *shell) search(args dos.Args) error {
	matches, err := matcher(args)
	if err != nil {
		return err
	}
	result := error(apps.ReturnCode(codeWarn))
	for _, path := range listOf(args, "FROM") {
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

// matcher returns the test of a line, or with FILE of a name.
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
		return slices.ContainsFunc(slices.Collect(slices.Chunk([]rune(line), maxSearched)), func(part []rune) bool {
			return pattern.Match(string(part))
		})
	}, err
}

func (s *shell) searchFile(file match, matches func(string) bool, named bool, args dos.Args) (hit bool, err error) {
	data, err := s.readFile(file.Path)
	if err != nil { // the other files are searched all the same
		s.tell("Can't open %s for input - %v", file.typed, err)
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
