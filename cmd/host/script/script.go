// Package script works a Machine's mouse and keyboard from lines of text, and
// checks what it shows. The language is described in docs/scripts.md.
package script

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"github.com/lorraine/lorraine/apps/plaintext"
)

const (
	maxLine     = 64 << 10 // bytes
	maxCommands = 1 << 20  // in a script that is read whole
)

// A Command is one line of a script that has been checked.
type Command struct {
	Line int
	// Observes is set if the command looks at the machine and does not work it.
	Observes bool
	// Screenshot is the file that the command writes, if any.
	Screenshot string

	run func(*Runner) error
}

// A SyntaxError is a line that is not in the language.
type SyntaxError struct {
	Line int
	Err  error
}

func (e *SyntaxError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }
func (e *SyntaxError) Unwrap() error { return e.Err }

// Commands yields each command as soon as its line has been read. It ends after
// the first error, which is a *SyntaxError unless reading failed.
func Commands(r io.Reader) iter.Seq2[Command, error] {
	return func(yield func(Command, error) bool) {
		lines, number := bufio.NewScanner(plaintext.NewReader(r)), 0
		lines.Buffer(nil, maxLine)
		for lines.Scan() {
			number++
			c, err := parse(lines.Text())
			if err != nil {
				yield(Command{}, &SyntaxError{number, err})
				return
			}
			if c.Line = number; c.run != nil && !yield(c, nil) {
				return
			}
		}
		switch err := lines.Err(); {
		case errors.Is(err, bufio.ErrTooLong):
			yield(Command{}, &SyntaxError{number + 1, fmt.Errorf("it is longer than %d KB", maxLine>>10)})
		case err != nil:
			yield(Command{}, err)
		}
	}
}

// Parse reads and checks a whole script.
func Parse(r io.Reader) ([]Command, error) {
	var commands []Command
	for c, err := range Commands(r) {
		if err != nil {
			return nil, err
		}
		if len(commands) == maxCommands {
			return nil, &SyntaxError{c.Line, fmt.Errorf("a file holds at most %d commands; a pipe has no limit", maxCommands)}
		}
		commands = append(commands, c)
	}
	return commands, nil
}

// A verb is a command's name, with what it takes.
type verb struct {
	name        string
	usage       string
	least, most int // words after the name
	parse       func(args []string) (Command, error)
}

const many = maxLine

var verbs = []verb{
	{"wait", `wait 50, wait 2s, wait idle or wait text "…"`, 1, 2, parseWait},
	{"key", "key n, key f2 f3 or key shift+left", 1, many, parseKeys((*Runner).tap)},
	{"keydown", "keydown shift", 1, many, parseKeys((*Runner).keysDown)},
	{"keyup", "keyup shift", 1, many, parseKeys((*Runner).keysUp)},
	{"type", `type "Ann Lee"`, 1, 1, parseType},
	{"click", `click Pass, click "Save As" or click 120 88`, 1, 2, parsePoint((*Runner).click)},
	{"doubleclick", "doubleclick PopTris or doubleclick 120 88", 1, 2, parsePoint((*Runner).doubleClick)},
	{"move", "move d3 or move 120 88", 1, 2, parsePoint((*Runner).move)},
	{"drag", "drag FROM TO, each a name or two numbers", 2, 4, parseDrag},
	{"mousedown", "mousedown left or mousedown right", 0, 1, parseButton(true)},
	{"mouseup", "mouseup left or mouseup right", 0, 1, parseButton(false)},
	{"menu", `menu Action "Next Game", with a sub-item after it if there is one`, 2, 3, parseMenu},
	{"expect", `expect "You 04"`, 1, 1, parseExpect},
	{"screenshot", "screenshot FILE [raw|aspect|crt]", 1, 2, parseScreenshot},
	{"dump", "dump", 0, 0, always(Command{Observes: true, run: (*Runner).dump})},
	{"quit", "quit", 0, 0, always(Command{run: func(*Runner) error { return ErrQuit }})},
}

// parse returns the zero Command for a line with nothing to do.
func parse(line string) (Command, error) {
	words, err := plaintext.Words(line)
	if len(words) == 0 {
		return Command{}, err
	}
	var names []string
	for _, v := range verbs {
		if args := words[1:]; strings.EqualFold(v.name, words[0]) {
			if len(args) < v.least || len(args) > v.most {
				return Command{}, fmt.Errorf("%s is written like this: %s", v.name, v.usage)
			}
			return v.parse(args)
		}
		names = append(names, v.name)
	}
	return Command{}, unknown("command", words[0], names)
}

func always(c Command) func([]string) (Command, error) {
	return func([]string) (Command, error) { return c, nil }
}
