package shell

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/lorraine/lorraine/apps/dos"
)

const charsPerStep = 80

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
