package romsfree

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A line is a line of text art with its number in the text, for errors.
type line struct {
	number int
	text   string
}

// contentLines trims the lines of text, and drops blank ones and // comments.
func contentLines(text string) []line {
	var lines []line
	number := 0
	for s := range strings.Lines(text) {
		number++
		s = strings.TrimSpace(s)
		if s != "" && !strings.HasPrefix(s, "//") {
			lines = append(lines, line{number, s})
		}
	}
	return lines
}

// parseSheet reads a font laid out in bands: a line that names some characters,
// then eight lines with their glyphs abreast in '.' and '#'.
func parseSheet(sheet string) (*Font, error) {
	f := &Font{others: map[rune]*glyph{}}
	for lines := contentLines(sheet); len(lines) > 0; lines = lines[1+cellSize:] {
		heading, rows := lines[0], lines[1:]
		if len(rows) < cellSize {
			return nil, fmt.Errorf("line %d: the band has %d rows, want %d", heading.number, len(rows), cellSize)
		}
		names := strings.Fields(heading.text)
		glyphs, err := parseBand(rows[:cellSize], len(names))
		if err != nil {
			return nil, err
		}
		for i, name := range names {
			r, ok := parseName(name)
			if !ok {
				return nil, fmt.Errorf("line %d: %q is neither one character nor U+ and its code", heading.number, name)
			}
			if f.Has(r) {
				return nil, fmt.Errorf("line %d: %q is drawn twice", heading.number, r)
			}
			f.add(r, &glyphs[i])
		}
	}
	return f, nil
}

// parseName reads a character, or a code such as U+00A0 for one that does not show.
func parseName(name string) (rune, bool) {
	if hex, ok := strings.CutPrefix(name, "U+"); ok {
		code, err := strconv.ParseInt(hex, 16, 32)
		return rune(code), err == nil && utf8.ValidRune(rune(code))
	}
	r, size := utf8.DecodeRuneInString(name)
	return r, size == len(name) && r != utf8.RuneError
}

func parseBand(rows []line, count int) ([]glyph, error) {
	glyphs := make([]glyph, count)
	for y, row := range rows {
		cells := strings.Fields(row.text)
		if len(cells) != count {
			return nil, fmt.Errorf("line %d: %d glyphs under %d names", row.number, len(cells), count)
		}
		for i, cell := range cells {
			bits, ok := parseBits(cell)
			if !ok {
				return nil, fmt.Errorf("line %d: %q is not %d of '.' and '#'", row.number, cell, cellSize)
			}
			glyphs[i][y] = bits
		}
	}
	return glyphs, nil
}

func parseBits(cell string) (bits byte, ok bool) {
	for _, c := range cell {
		switch c {
		case '.':
			bits <<= 1
		case '#':
			bits = bits<<1 | 1
		default:
			return 0, false
		}
	}
	return bits, len(cell) == cellSize
}
