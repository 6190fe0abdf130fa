package dos

import (
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
)

// Args are the arguments that a command line gives to a template's items. An
// item is asked for by any of its names.
type Args struct{ items []item }

// An item is one part of a template, as "TO=AS/A", and what was given for it.
type item struct {
	names  []string
	flags  string
	values []string
	rest   string // of a /F, as it was typed
}

func (it *item) is(flag string) bool { return strings.Contains(it.flags, flag) }

// ParseArgs matches a command line with a template, such as "FROM/A/M,TO/K,ALL/S".
// An item is /A if it is required, /K if it needs its keyword, /S a switch, /N a
// number, /M any number of words, or /F the rest of the line.
func ParseArgs(template, line string) (Args, error) {
	var a Args
	for part := range strings.SplitSeq(fold(template), ",") {
		names, flags, _ := strings.Cut(strings.TrimSpace(part), "/")
		if strings.Trim(flags, "/AKSNMF") != "" {
			return Args{}, ErrBadTemplate
		}
		if template != "" {
			a.items = append(a.items, item{names: strings.Split(names, "="), flags: flags})
		}
	}
	for line = strings.Trim(line, blanks); line != ""; {
		var err error
		line, err = a.take(line)
		if err != nil {
			return Args{}, err
		}
	}
	if err := a.check(); err != nil {
		return Args{}, err
	}
	return a, nil
}

// take assigns the first argument of a line to its item, and returns the rest of the line.
func (a Args) take(line string) (rest string, err error) {
	end := strings.IndexAny(line+" ", "="+blanks)
	it := a.item(line[:end])
	switch {
	case end == 0 || it == nil || it.values != nil && !it.is("M") && !it.is("S"):
		free := slices.IndexFunc(a.items, func(it item) bool {
			return !it.is("K") && !it.is("S") && (it.values == nil || it.is("M"))
		})
		if free < 0 {
			return "", ErrTooManyArgs
		}
		it = &a.items[free]
	case it.is("S"):
		it.values = it.names[:1]
		return strings.TrimLeft(line[end:], blanks), nil
	default:
		line = strings.TrimLeft(strings.TrimPrefix(strings.TrimLeft(line[end:], blanks), "="), blanks)
		if line == "" {
			return "", ErrKeyNeedsArg
		}
	}
	word, rest, err := Cut(line)
	it.rest = line
	if it.is("F") && (rest != "" || err != nil) {
		word, rest, err = line, "", nil
	}
	it.values = append(it.values, word)
	return rest, err
}

// check fills required items from the last words of a /M, and tests the values.
func (a Args) check() error {
	many := slices.IndexFunc(a.items, func(it item) bool { return it.is("M") })
	for i := len(a.items) - 1; i >= 0; i-- {
		it := &a.items[i]
		if it.is("A") && len(it.values) == 0 {
			if many < 0 || many >= i || it.is("K") || len(a.items[many].values) == 0 {
				return ErrArgMissing
			}
			words := a.items[many].values
			a.items[many].values, it.values = words[:len(words)-1], words[len(words)-1:]
		}
		for _, value := range it.values {
			if _, err := strconv.ParseInt(value, 10, 32); err != nil && it.is("N") {
				return ErrBadNumber
			}
		}
	}
	return nil
}

func (a Args) item(name string) *item {
	name = fold(name)
	if i := slices.IndexFunc(a.items, func(it item) bool { return slices.Contains(it.names, name) }); i >= 0 {
		return &a.items[i]
	}
	return nil
}

// List returns the words given for an item.
func (a Args) List(name string) []string {
	if it := a.item(name); it != nil {
		return it.values
	}
	return nil
}

// Has reports whether an item or a switch was given.
func (a Args) Has(name string) bool { return len(a.List(name)) > 0 }

// Rest returns the /F item as it was typed, with any quotes round it.
func (a Args) Rest() string {
	if i := slices.IndexFunc(a.items, func(it item) bool { return it.is("F") }); i >= 0 {
		return a.items[i].rest
	}
	return ""
}

// String returns what was given for an item, the name of a switch that was given, or "".
func (a Args) String(name string) string { return strings.Join(a.List(name), " ") }

// Int returns the number given for a /N item, or else the fallback.
func (a Args) Int(name string, fallback int) int {
	if n, err := strconv.Atoi(a.String(name)); err == nil {
		return n
	}
	return fallback
}

// ReadArgs is ParseArgs for a command with streams. While the line ends in the
// word "?", it shows the template and reads more of the line.
func ReadArgs(template, line string, in io.Reader, out io.Writer) (Args, error) {
	for {
		start, asks := strings.CutSuffix(" "+strings.TrimRight(line, blanks), " ?")
		if !asks {
			return ParseArgs(template, line)
		}
		if _, err := io.WriteString(out, template+": "); err != nil {
			return Args{}, err
		}
		more, err := ReadLine(in)
		if err != nil && !errors.Is(err, io.EOF) {
			return Args{}, err
		}
		line = start + " " + more
	}
}

// MaxLine is the most bytes in a command line.
const MaxLine = 4096

// ReadLine reads one line, and nothing after it. It returns io.EOF only if there is none.
func ReadLine(in io.Reader) (string, error) {
	var (
		line []byte
		c    [1]byte
	)
	for len(line) <= MaxLine {
		_, err := io.ReadFull(in, c[:])
		switch {
		case errors.Is(err, io.EOF) && len(line) > 0, err == nil && c[0] == '\n':
			return strings.TrimSuffix(string(line), "\r"), nil
		case err != nil:
			return "", err
		}
		line = append(line, c[0])
	}
	return "", ErrLineTooLong
}
