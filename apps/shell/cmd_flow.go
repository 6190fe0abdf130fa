package shell

import (
	"cmp"
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dos"
)

const linesPerStep = 20 // lines skipped, or directory entries read, that count as one step

// requireScript fails outside a script. It is also all that Lab, EndIf and EndSkip do.
func (s *shell) requireScript(dos.Args) error {
	if s.script == nil {
		return s.failf(codeFail, "%s: must be in a command file", strings.ToUpper(s.running))
	}
	return nil
}

// seek searches the script from line from, and continues it after the first line that
// wanted accepts. wanted gets each line's command, in lower case, and its first
// argument.
func (s *shell) seek(from int, wanted func(command, argument string) bool) bool {
	sc := s.script
	for sc.next = from; sc.next < len(sc.lines); {
		line, _, _ := strings.Cut(sc.lines[sc.next], ";")
		command, rest, _ := dos.Cut(line)
		argument, _, _ := dos.Cut(rest)
		sc.next++
		if wanted(strings.ToLower(command), argument) {
			s.steps += (sc.next - from) / linesPerStep
			return true
		}
	}
	return false
}

// skipBranch continues the script after the matching EndIf or, if toElse is set, the matching Else.
func (s *shell) skipBranch(toElse bool) error {
	depth := 0
	if s.seek(s.script.next, func(command, _ string) bool {
		switch command {
		case "if":
			depth++
		case "endif":
			depth--
		}
		return depth < 0 || depth == 0 && toElse && command == "else"
	}) {
		return nil
	}
	return s.failf(codeFail, "%s: missing ELSE or ENDIF", strings.ToUpper(s.running))
}

func (s *shell) runIf(args dos.Args) error {
	if err := s.requireScript(args); err != nil {
		return err
	}
	holds, err := s.condition(args)
	if err != nil || holds != args.Has("NOT") {
		return err
	}
	return s.skipBranch(true)
}

func (s *shell) condition(args dos.Args) (bool, error) {
	switch {
	case args.Has("WARN"):
		return s.code >= codeWarn, nil
	case args.Has("ERROR"):
		return s.code >= codeError, nil
	case args.Has("FAIL"):
		return s.code >= codeFail, nil
	case args.Has("EXISTS"):
		_, err := s.DOS.Stat(args.String("EXISTS"))
		return err == nil, nil
	case !args.Has("EQ") && !args.Has("GT") && !args.Has("GE"):
		return false, nil
	}
	left, right := args.String(""), args.String("EQ")+args.String("GT")+args.String("GE")
	order := strings.Compare(strings.ToUpper(left), strings.ToUpper(right))
	if args.Has("VAL") {
		a, errA := strconv.ParseInt(left, 10, 32)
		b, errB := strconv.ParseInt(right, 10, 32)
		if errA != nil || errB != nil {
			return false, dos.ErrBadNumber
		}
		order = cmp.Compare(a, b)
	}
	return order == 0 && !args.Has("GT") || order > 0 && !args.Has("EQ"), nil
}

func (s *shell) runElse(args dos.Args) error {
	if err := s.requireScript(args); err != nil {
		return err
	}
	return s.skipBranch(false)
}

func (s *shell) skip(args dos.Args) error {
	if err := s.requireScript(args); err != nil {
		return err
	}
	from, label := s.script.next, args.String("LABEL")
	if args.Has("BACK") {
		from = 0
	}
	if s.seek(from, func(command, argument string) bool {
		return command == "lab" && (label == "" || strings.EqualFold(argument, label)) || command == "endskip" && !args.Has("BACK")
	}) {
		return nil
	}
	return s.failf(codeFail, "SKIP: label %q: %w", label, dos.ErrNotFound)
}

func (s *shell) quit(args dos.Args) error {
	if err := s.requireScript(args); err != nil {
		return err
	}
	s.script.next = len(s.script.lines)
	if code := args.Int("RC", 0); code != 0 {
		return apps.ReturnCode(code)
	}
	return nil
}

func (s *shell) setFailAt(args dos.Args) error {
	switch limit := args.Int("RCLIM", 0); {
	case !args.Has("RCLIM"):
		s.printf("Fail limit: %d\n", s.failAt)
	case limit < 1:
		return dos.ErrBadNumber
	default:
		s.failAt = limit
	}
	return nil
}

// ask returns WARN for yes. It asks again until the answer is yes, no or empty.
func (s *shell) ask(args dos.Args) error {
	for s.step(1) == nil {
		s.printf("%s ", args.String("PROMPT"))
		answer, err := dos.ReadLine(s.in)
		if errors.Is(err, io.EOF) {
			s.printf("\n")
		} else if err != nil {
			return err
		}
		switch strings.ToLower(strings.TrimSpace(answer)) {
		case "y", "yes":
			return apps.ReturnCode(codeWarn)
		case "n", "no", "":
			return nil
		}
	}
	return s.step(0)
}
