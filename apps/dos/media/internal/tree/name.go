package tree

import (
	"bytes"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// SafeName returns a name that cannot be taken for a path, on the Amiga or on the host.
func SafeName(name string) string {
	if name == "" || name == "." || name == ".." {
		return "_" + name
	}
	return strings.Map(func(c rune) rune {
		if c == '/' || c == '\\' || c == ':' {
			return '_'
		}
		return c
	}, printable(name, maxName))
}

// printable returns the start of a text, with '_' for each control character.
func printable(text string, most int) string {
	return strings.Map(func(c rune) rune {
		if unicode.IsControl(c) {
			return '_'
		}
		return c
	}, fmt.Sprintf("%.*s", most, text))
}

// Latin1 returns the text that bytes stand for on an Amiga.
func Latin1(data []byte) string {
	var text strings.Builder
	for _, c := range data {
		text.WriteRune(rune(c))
	}
	return text.String()
}

// Text reads a name or note in an archive, up to any NUL: an Amiga's Latin-1,
// or the UTF-8 of a later system.
func Text(data []byte) string {
	data, _, _ = bytes.Cut(data, []byte{0})
	if utf8.Valid(data) {
		return string(data)
	}
	return Latin1(data)
}
