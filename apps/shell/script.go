package shell

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dos"
	"github.com/lorraine/lorraine/apps/plaintext"
)

// maxDepth is how deep scripts may execute one another.
const maxDepth = 32

// A script is a command file that is being obeyed.
type script struct {
	lines []string
	next  int
	given string // the arguments, for .KEY

	keyed                 bool
	args                  dos.Args
	keys                  table // with their defaults
	bra, ket, dollar, dot string
}

func newScript(text, args string) *script {
	return &script{lines: strings.Split(text, "\n"), given: args, keys: table{}, bra: "<", ket: ">", dollar: "$", dot: "."}
}

func (s *shell) execute(args dos.Args) error { return s.executeFile(args.String("FILE"), args.Rest()) }

func (s *shell) executeFile(path, args string) error {
	if s.depth == maxDepth {
		return s.failf(codeFail, "EXECUTE: Scripts are nested more than %d deep: %w", maxDepth, dos.ErrTooManyLevels)
	}
	if file, err := s.DOS.Stat(path); err == nil && s.inDrive(file) {
		return s.failf(codeFail, "EXECUTE: Nothing on a disk is run; copy %s to RAM: first", path)
	}
	data, err := s.readFile(path)
	text, decodeErr := plaintext.Decode(data)
	if err := cmp.Or(err, decodeErr); err != nil {
		return s.failf(codeFail, "EXECUTE: Can't open %s\n%w", path, err)
	}
	// A Mac may save accents apart from their letters, and a web page gives no-break spaces.
	s.runScript(newScript(strings.ReplaceAll(norm.NFC.String(text), "\u00A0", " "), args))
	if s.code == 0 {
		return nil
	}
	return failure{s.code, cmp.Or[error](s.lastErr, apps.ReturnCode(s.code))}
}

// runScript reports whether a return code reached the fail limit.
func (s *shell) runScript(sc *script) (failed bool) {
	outer, failAt := s.script, s.failAt
	s.script, s.depth = sc, s.depth+1
	defer func() { s.script, s.depth, s.failAt = outer, s.depth-1, failAt }()
	for sc.next < len(sc.lines) && !s.finished() && !s.ctrlD {
		line := sc.lines[sc.next]
		sc.next++
		if directive, ok := strings.CutPrefix(line, sc.dot); ok {
			if err := sc.runDirective(directive); err != nil {
				s.setResult(s.failf(codeFail, "EXECUTE: Parameters unsuitable for key %w", err))
				return true
			}
			continue
		}
		name := s.runLine(sc.substitute(line, s.number))
		if name != "" && s.code >= s.failAt && !s.ctrlD {
			// Quit fails silently, and for nested scripts the innermost has already printed this.
			if !strings.EqualFold(name, "Quit") && !strings.EqualFold(name, "Execute") {
				s.printMessage("%s failed returncode %d", name, s.code)
			}
			return true
		}
	}
	if s.ctrlD && outer == nil {
		s.ctrlC, s.ctrlD = false, false
		s.printMessage("SHELL: %v", dos.ErrBreak)
		s.code, s.lastErr = codeError, dos.ErrBreak
	}
	return false
}

// runDirective acts on a line that began with a dot. It fails if the script's arguments
// do not match its .KEY.
func (sc *script) runDirective(directive string) error {
	name, rest, _ := dos.Cut("." + directive)
	word, value, _ := dos.Cut(rest)
	switch strings.ToUpper(name) {
	case ".KEY", ".K":
		args, err := dos.ParseArgs(word, sc.given)
		sc.keyed, sc.args = true, args
		for item := range strings.SplitSeq(word, ",") {
			names, _, _ := strings.Cut(item, "/")
			for name := range strings.SplitSeq(names, "=") {
				sc.keys[strings.ToLower(name)] = entry{name: name}
			}
		}
		if err != nil && word != "" {
			return fmt.Errorf("%q\n%w", word, err)
		}
	case ".DEF", ".DEFAULT":
		if key, after, found := strings.Cut(rest, "="); found && !strings.ContainsAny(key, " \t") {
			word, value = key, after
		}
		if unquoted, more, err := dos.Cut(value); err == nil && more == "" {
			value = unquoted
		}
		sc.keys[strings.ToLower(word)] = entry{word, value}
	case ".BRA":
		sc.bra = cmp.Or(word, sc.bra)
	case ".KET":
		sc.ket = cmp.Or(word, sc.ket)
	case ".DOLLAR", ".DOL":
		sc.dollar = cmp.Or(word, sc.dollar)
	case ".DOT":
		sc.dot = cmp.Or(word, sc.dot)
	}
	return nil
}

// substitute puts in the arguments for <name> and <name$default>, and the process number for <$$>.
func (sc *script) substitute(line string, process int) string {
	var b strings.Builder
	for sc.keyed && b.Len() <= dos.MaxLine && len(line) <= dos.MaxLine {
		before, after, found := strings.Cut(line, sc.bra)
		inner, rest, closed := strings.Cut(after, sc.ket)
		if !found || !closed {
			break
		}
		name, fallback, _ := strings.Cut(inner, sc.dollar)
		value, known := sc.keys.get(name)
		switch {
		case inner == sc.dollar+sc.dollar:
			value = strconv.Itoa(process)
		case !known:
			value, rest = sc.bra, after
		case sc.args.Has(name):
			value = sc.args.String(name)
		default:
			value = cmp.Or(fallback, value)
		}
		b.WriteString(before + value)
		line = rest
	}
	return b.String() + line
}
