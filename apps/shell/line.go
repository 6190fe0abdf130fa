package shell

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/lorraine/lorraine/apps/dos"
	"github.com/lorraine/lorraine/intuition/console"
)

// runLine runs a command line. It returns the command's name if the command set the
// return code, and otherwise "".
func (s *shell) runLine(line string) string {
	line, err := s.expand(line)
	if err != nil {
		s.setResult(err)
		return "Shell"
	}
	return s.runExpanded(line)
}

func (s *shell) runExpanded(line string) (name string) {
	line = s.unalias(line)
	name, rest, err := dos.Cut(line)
	var redirections []redirection
	c, _ := findCommand(internalCommands(), name)
	if err == nil && !c.takesLine {
		rest, redirections, err = cutRedirections(rest)
	}
	if strings.TrimSpace(line) == "" {
		return ""
	}
	outer, outerName := s.streams, s.running
	s.running, s.noRequests = name, false
	finish := func(err error) error { return err }
	if err == nil {
		finish, err = s.redirect(redirections)
	}
	if err == nil {
		err = s.step(1)
	}
	if err == nil {
		err = s.dispatch(name, rest)
	}
	err = finish(err)
	if err != nil || !c.keepsCode {
		s.setResult(err)
	} else {
		name = ""
	}
	s.streams, s.running = outer, outerName
	return name
}

// expand drops a line's comment, and puts in its variables and the output of its backquotes.
func (s *shell) expand(line string) (string, error) {
	var b strings.Builder
	for quoted := false; line != "" && b.Len() <= dos.MaxLine; {
		text, size := line[:1], 1
		switch c := line[0]; {
		case c == ';' && !quoted:
			return b.String(), nil
		case c == '"':
			quoted = !quoted && (b.Len() == 0 || strings.ContainsAny(b.String()[b.Len()-1:], " \t=<>"))
		case c == '*' && quoted && len(line) > 1:
			text, size = line[:2], 2
		case strings.HasPrefix(line, "*$") || strings.HasPrefix(line, "*`"):
			text, size = line[1:2], 2
		case c == '$':
			text, size = s.cutVariable(line)
		case c == '`' && strings.Contains(line[1:], "`"):
			inner, _, _ := strings.Cut(line[1:], "`")
			output, err := s.outputOf(inner)
			if err != nil {
				return "", err
			}
			text, size = output, len(inner)+2
		}
		b.WriteString(text)
		line = line[size:]
	}
	if b.Len() > dos.MaxLine {
		return "", dos.ErrLineTooLong
	}
	return b.String(), nil
}

// cutVariable returns the value and the length of the $name or ${name} that a
// line starts with. A name with no value stays as it is.
func (s *shell) cutVariable(line string) (value string, size int) {
	size = 1 + strings.IndexFunc(line[1:]+" ", func(c rune) bool { return c != '_' && !unicode.IsLetter(c) && !unicode.IsDigit(c) })
	name := line[1:size]
	if end := strings.IndexByte(line, '}'); strings.HasPrefix(line, "${") && end > 0 {
		name, size = line[2:end], end+1
	}
	if strings.HasPrefix(line, "$$") {
		name, size = "process", 2
	}
	if value, ok := s.variable(name); ok {
		return value, size
	}
	return line[:size], size
}

// variable returns the value of a Shell variable, or else of the file of that name in ENV:.
func (s *shell) variable(name string) (string, bool) {
	switch strings.ToLower(name) {
	case "rc":
		return strconv.Itoa(s.code), true
	case "result2":
		return strconv.Itoa(errorNumber(s.lastErr)), true
	case "process":
		return strconv.Itoa(s.number), true
	}
	if value, ok := s.variables.get(name); ok {
		return value, true
	}
	return s.environment(name)
}

func (s *shell) environment(name string) (string, bool) {
	data, err := s.DOS.Clone().ReadFile("ENV:" + name) // a clone opens no "insert volume" requester
	value, _, _ := strings.Cut(console.Decode(data), "\n")
	return value, err == nil
}

// outputOf runs a line, and returns what it prints as one line.
func (s *shell) outputOf(line string) (string, error) {
	var text lineBuffer
	outer := s.out
	s.out = &output{Writer: &text}
	ran := s.runLine(line) != ""
	err := s.out.err
	if ran && errors.Is(s.lastErr, dos.ErrBreak) {
		err = s.lastErr
	}
	s.out = outer
	return strings.ReplaceAll(strings.TrimRight(console.Decode(text), "\n"), "\n", " "), err
}

// A lineBuffer takes no more than fits in a command line.
type lineBuffer []byte

func (b *lineBuffer) Write(data []byte) (int, error) {
	if len(*b)+len(data) > dos.MaxLine {
		return 0, dos.ErrLineTooLong
	}
	*b = append(*b, data...)
	return len(data), nil
}

// unalias expands aliases at the start of a line. No alias is expanded twice, so an
// alias may have the name of the command that it stands for.
func (s *shell) unalias(line string) string {
	for used := []string{}; len(line) <= dos.MaxLine; {
		name, rest, _ := dos.Cut(line)
		text, ok := s.aliases.get(name)
		if !ok || slices.Contains(used, strings.ToLower(name)) {
			break
		}
		if !strings.Contains(text, "[]") {
			text += " []"
		}
		line, used = strings.Replace(text, "[]", rest, 1), append(used, strings.ToLower(name))
	}
	return line
}
