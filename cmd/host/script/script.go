// Package script drives a Machine's mouse and keyboard from lines of text, and checks
// what it shows. The language is described in docs/scripts.md.
package script

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/lorraine/lorraine/apps/plaintext"
	"github.com/lorraine/lorraine/cmd/host/recording"
	"github.com/lorraine/lorraine/intuition/input"
)

const (
	maxLine     = 64 << 10 // bytes
	maxCommands = 1 << 20  // in a script that is read whole
)

// A Command is one line of a script that has been checked.
type Command struct {
	Line int
	// Observes is set if the command only reads the machine, and sends no input.
	Observes bool
	// Screenshot is the file that the command writes, if any.
	Screenshot string

	run func(*Interpreter)
}

// A SyntaxError is a line that is not in the language.
type SyntaxError struct {
	Line int
	Err  error
}

func (e *SyntaxError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }
func (e *SyntaxError) Unwrap() error { return e.Err }

// Lines yields each command as soon as its line has been read, and a *SyntaxError for
// a line that is not a command. It ends if reading fails.
func Lines(r io.Reader) iter.Seq2[Command, error] {
	return func(yield func(Command, error) bool) {
		lines, number := bufio.NewScanner(plaintext.NewReader(r)), 0
		lines.Buffer(nil, maxLine)
		for lines.Scan() {
			number++
			c, err := parse(lines.Text())
			if err != nil {
				err = &SyntaxError{number, err}
			}
			c.Line = number
			if (c.run != nil || err != nil) && !yield(c, err) {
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

// Commands is Lines, but ends after the first error.
func Commands(r io.Reader) iter.Seq2[Command, error] {
	return func(yield func(Command, error) bool) {
		for c, err := range Lines(r) {
			if !yield(c, err) || err != nil {
				return
			}
		}
	}
}

// Check reads and checks a whole script. It keeps only the text, which is far
// smaller than the commands, and parses that again for each pass over them.
func Check(r io.Reader) (iter.Seq[Command], error) {
	var text strings.Builder
	count := 0
	for c, err := range Lines(io.TeeReader(r, &text)) {
		count++
		if err == nil && count > maxCommands {
			err = &SyntaxError{c.Line, fmt.Errorf("a file holds at most %d commands; a pipe has no limit", maxCommands)}
		}
		if err != nil {
			return nil, err
		}
	}
	return func(yield func(Command) bool) {
		for c, err := range Lines(strings.NewReader(text.String())) {
			if err != nil || !yield(c) { // the first pass found no error
				return
			}
		}
	}, nil
}

// Parse is Check for a short script.
func Parse(r io.Reader) ([]Command, error) {
	commands, err := Check(r)
	if err != nil {
		return nil, err
	}
	return slices.Collect(commands), nil
}

// A verb is a command's name, with what it takes.
type verb struct {
	name        string
	usage       string
	least, most int // words after the name
	parse       parser
}

type parser func(args []string) (Command, error)

const many = maxLine

var verbs = []verb{
	{"wait", `wait 50, wait 2s, wait idle, wait text "…" or wait text "…" within 5s`, 1, 4, parseWait},
	{"key", "key n, key f2 f3 or key shift+left", 1, many, parseKeys((*Interpreter).tap)},
	{"keydown", "keydown shift", 1, many, parseKeys((*Interpreter).keysDown)},
	{"keyup", "keyup shift", 1, many, parseKeys((*Interpreter).keysUp)},
	{"type", `type "Ann Lee"`, 1, 1, parseType},
	{"click", `click Pass, click "Save As" or click 120 88`, 1, 2, parsePoint((*Interpreter).click)},
	{"doubleclick", "doubleclick PopTris or doubleclick 120 88", 1, 2, parsePoint((*Interpreter).doubleClick)},
	{"move", "move d3 or move 120 88", 1, 2, parsePoint((*Interpreter).move)},
	{"drag", "drag FROM TO, each a name or two numbers", 2, 4, parseDrag},
	{"mousedown", "mousedown left or mousedown right", 0, 1, parseButton(input.ButtonDown)},
	{"mouseup", "mouseup left or mouseup right", 0, 1, parseButton(input.ButtonUp)},
	{"menu", `menu Action "Next Game", with a sub-item after it if there is one`, 2, 3, parseMenu},
	{"input", `input "move 301 177" "mousedown left", with events as a recording has them`, 1, many, parseInput},
	{"glide", "glide d3, glide d3 2s or glide 120 88 500ms", 1, 3, parseGlide},
	{"pace", "pace human or pace instant", 1, 1, parsePace},
	{"caption", `caption "A new game", or caption "" for none`, 1, 1, parseCaption},
	{"expect", `expect "You 04"`, 1, 1, parseExpect},
	{"screenshot", "screenshot FILE [raw|aspect|crt]", 1, 2, parseScreenshot},
	{"dump", "dump or dump state", 0, 1, parseDump},
	{"insert", `insert Game.adf or insert "My Disks/Game.lha"`, 1, 1, parseInsert},
	{"eject", "eject DF0:", 1, 1, parseEject},
	{"reset", "reset", 0, 0, parseReset},
	{"quit", "quit", 0, 0, parseQuit},
}

// parse returns the zero Command for a line with nothing to do.
func parse(line string) (Command, error) {
	words, err := plaintext.Words(line)
	if len(words) == 0 {
		return Command{}, err
	}
	for _, v := range verbs {
		if args := words[1:]; strings.EqualFold(v.name, words[0]) {
			if len(args) < v.least || len(args) > v.most {
				return Command{}, fmt.Errorf("%s is written like this: %s", v.name, v.usage)
			}
			return v.parse(args)
		}
	}
	var names []string
	for _, v := range verbs {
		names = append(names, v.name)
	}
	return Command{}, unknown("command", words[0], names)
}

// parseInput reads the events of one field, for whatever no other command can say.
func parseInput(args []string) (Command, error) {
	var events []input.Event
	for _, arg := range args {
		e, err := recording.ParseEvent(arg)
		if err != nil {
			return Command{}, err
		}
		events = append(events, e)
	}
	return Command{run: func(r *Interpreter) { r.step(events...) }}, nil
}

func parseQuit([]string) (Command, error) {
	return Command{run: func(r *Interpreter) { r.err = ErrQuit }}, nil
}
