package script

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/lorraine/lorraine/apps/plaintext"
	"github.com/lorraine/lorraine/cmd/host/capture"
)

func parseText(text string) (string, error) {
	if strings.TrimSpace(text) == "" {
		return "", errors.New("the text to look for is empty")
	}
	return squeeze(plaintext.Straighten(text)), nil
}

// squeeze takes a run of spaces as one.
func squeeze(text string) string {
	spaced := func(char rune) rune {
		if unicode.IsSpace(char) {
			return ' '
		}
		return char
	}
	chars := []rune(strings.Map(spaced, text))
	return string(slices.CompactFunc(chars, func(a, b rune) bool { return a == ' ' && b == ' ' }))
}

func parseExpect(args []string) (Command, error) {
	want, err := parseText(args[0])
	return Command{Observes: true, run: func(r *Runner) error {
		if !r.shows(want) {
			return fmt.Errorf("%q does not show; %s", want, r.showing())
		}
		return nil
	}}, err
}

func (r *Runner) shows(want string) bool {
	return slices.ContainsFunc(r.intuition().Dump().Text(), func(line string) bool {
		return strings.Contains(squeeze(" "+line+" "), want)
	})
}

// showing lists what can be read, for an error.
func (r *Runner) showing() string {
	lines := r.intuition().Dump().Text()
	if len(lines) == 0 {
		return "no text does"
	}
	for i, line := range lines {
		lines[i] = strconv.Quote(squeeze(line))
	}
	return "what does is " + strings.Join(lines, ", ")
}

func (r *Runner) dump() error {
	d, err := r.Stage.Machine().Dump()
	if err != nil {
		return err
	}
	out := json.NewEncoder(r.Dumps)
	out.SetEscapeHTML(false)
	return out.Encode(d)
}

func parseScreenshot(args []string) (Command, error) {
	path, style := args[0], capture.Raw
	if len(args) == 2 {
		if err := style.Set(args[1]); err != nil {
			return Command{}, fmt.Errorf("%w; put quotes around a path with spaces", err)
		}
	}
	return Command{
		Observes: true, Screenshot: path,
		run: func(r *Runner) error { return r.Stage.Screenshot(path, style) },
	}, capture.CheckScreenshot(path, style)
}
