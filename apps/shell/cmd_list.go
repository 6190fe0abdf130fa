package shell

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/lorraine/lorraine/apps/dos"
)

// A listing is one run of List.
type listing struct {
	*shell
	args        dos.Args
	pattern     dos.Pattern
	since, upTo time.Time // upTo is the day after the last
	total       tally
	listed      int // directories
}

type tally struct{ files, dirs, blocks int64 }

func (t *tally) add(m match) {
	t.blocks += dos.Blocks(m.Size)
	if m.Dir {
		t.dirs++
	} else {
		t.files++
	}
}

func (t tally) String() string {
	var parts []string
	count := func(n int64, one, many string) {
		if n == 1 {
			parts = append(parts, "1 "+one)
		} else if n > 1 {
			parts = append(parts, fmt.Sprintf("%d %s", n, many))
		}
	}
	count(t.files, "file", "files")
	count(t.dirs, "directory", "directories")
	count(t.blocks, "block used", "blocks used")
	return strings.Join(parts, " - ")
}

func (s *shell) list(args dos.Args) (err error) {
	l := &listing{shell: s, args: args}
	if args.Has("PAT") {
		l.pattern, err = dos.ParsePattern(args.String("PAT"))
	}
	if args.Has("SINCE") && err == nil {
		l.since, err = parseDay(args.String("SINCE"), s.DOS.Now(), -1)
	}
	if args.Has("UPTO") && err == nil {
		l.upTo, err = parseDay(args.String("UPTO"), s.DOS.Now(), -1)
		l.upTo = l.upTo.Add(day)
	}
	if err != nil {
		return err
	}
	return s.printingTo(args, l.run)
}

func (l *listing) run() error {
	for _, path := range pathsOrCurrent(l.args, "DIR") {
		found, dir, err := l.contents(path)
		if err != nil {
			return l.failf(codeFail, "No information for \"%s\": %w", path, err)
		}
		if err := l.directory(dir, found); err != nil {
			return err
		}
	}
	if l.listed > 1 && l.hasHeadings() {
		l.printf("\nTOTAL: %v\n", l.total)
	}
	return nil
}

func (l *listing) hasHeadings() bool { return !l.args.Has("NOHEAD") && !l.args.Has("LFORMAT") }

func (l *listing) directory(dir string, found []match) error {
	var sum tally
	for _, m := range found {
		if !l.wants(m) {
			continue
		}
		if sum.blocks == 0 && l.hasHeadings() {
			l.heading(dir)
		}
		sum.add(m)
		l.total.add(m)
		l.printf("%s\n", l.row(m))
		if err := l.step(1); err != nil {
			return err
		}
	}
	switch {
	case !l.hasHeadings():
	case sum.blocks > 0:
		l.printf("%v\n", sum)
	case len(found) == 0 && l.listed == 0:
		l.printf("Directory \"%s\" is empty\n", cmp.Or(dir, l.DOS.Dir()))
	}
	for _, m := range found {
		if m.Dir && l.args.Has("ALL") {
			inside, err := l.readDir(m)
			if err == nil && len(inside) > 0 {
				err = l.directory(m.typed, inside)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

func (l *listing) heading(dir string) {
	l.listed++
	if l.listed > 1 {
		l.printf("\n")
	}
	if now := l.DOS.Now(); dir != "" {
		l.printf("Directory \"%s\" on %s %s\n", dir, now.Weekday(), dos.FormatDate(now))
	}
}

func (l *listing) wants(m match) bool {
	return (l.args.Has("FILES") == l.args.Has("DIRS") || m.Dir == l.args.Has("DIRS")) &&
		l.pattern.Match(m.Name) && strings.Contains(strings.ToUpper(m.Name), strings.ToUpper(l.args.String("SUB"))) &&
		!m.Date.Before(l.since) && (l.upTo.IsZero() || m.Date.Before(l.upTo))
}

func (l *listing) row(m match) string {
	size, blocks := strconv.FormatInt(m.Size, 10), strconv.FormatInt(dos.Blocks(m.Size)-1, 10)
	switch {
	case m.Dir:
		size, blocks = "Dir", "Dir"
	case m.Size == 0:
		size, blocks = "empty", "empty"
	}
	date, clock := dayName(m.Date, l.DOS.Now()), m.Date.Format(time.TimeOnly)
	if l.args.Has("DATES") {
		date = dos.FormatDate(m.Date)
	}
	switch {
	case l.args.Has("LFORMAT"):
		return formatRow(l.args.String("LFORMAT"), map[byte]string{
			'N': m.Name, 'P': strings.TrimSuffix(m.typed, m.Name), 'F': strings.TrimSuffix(m.Path, m.Name),
			'L': size, 'B': blocks, 'A': m.Protection.String(), 'D': date, 'T': clock, 'C': m.Note, '%': "%",
		})
	case l.args.Has("QUICK"):
		return m.Name
	case l.args.Has("BLOCK"):
		size = blocks
	}
	row := fmt.Sprintf("%-24s %7s %8s", m.Name, size, m.Protection)
	if !l.args.Has("NODATES") {
		row += fmt.Sprintf(" %-9s %s", date, clock)
	}
	if m.Note != "" {
		row += "\n: " + m.Note
	}
	return row
}

// formatRow fills in an LFORMAT. Each %S is a path or a name, by how many there
// are. A width may follow the percent sign, as in "%-20N".
func formatRow(format string, fields map[byte]string) string {
	var b strings.Builder
	kinds := []string{"N", "N", "PN", "PNN", "PNPN"}[min(strings.Count(strings.ToUpper(format), "%S"), 4)]
	for {
		before, after, _ := strings.Cut(format, "%")
		rest := strings.TrimLeft(after, "-0123456789")
		if rest == "" {
			return b.String() + format
		}
		letter := byte(unicode.ToUpper(rune(rest[0])))
		if letter == 'S' {
			letter, kinds = kinds[0], kinds[1:]+"N"
		}
		width, _ := strconv.ParseInt(after[:len(after)-len(rest)], 10, 8) // 0 if there is no width
		if field, ok := fields[letter]; ok {
			fmt.Fprintf(&b, "%s%*s", before, int(width), field)
		} else {
			b.WriteString(format[:len(format)-len(rest)+1])
		}
		format = rest[1:]
	}
}
