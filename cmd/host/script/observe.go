package script

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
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
	return Command{Observes: true, run: func(r *Interpreter) error {
		lines, err := r.text()
		if err == nil && !contains(lines, want) {
			return fmt.Errorf("%q does not show; %s", want, nearestLines(lines, want))
		}
		return err
	}}, err
}

// text returns the lines that can be read, each between single spaces.
func (r *Interpreter) text() ([]string, error) {
	d, err := r.Machine.Dump()
	lines := d.Text()
	for i, line := range lines {
		lines[i] = squeeze(" " + line + " ")
	}
	return lines, err
}

func contains(lines []string, want string) bool {
	return slices.ContainsFunc(lines, func(line string) bool { return strings.Contains(line, want) })
}

func parseDump(args []string) (Command, error) {
	onlyState := len(args) == 1
	if onlyState && !strings.EqualFold(args[0], "state") {
		return Command{}, errors.New("dump is written like this: dump or dump state")
	}
	return Command{Observes: true, run: func(r *Interpreter) error {
		d, err := r.Machine.Dump()
		if err != nil {
			return err
		}
		out := json.NewEncoder(r.Dumps)
		out.SetEscapeHTML(false)
		if !onlyState {
			return out.Encode(d)
		}
		return out.Encode(struct {
			Frame int                        `json:"frame"`
			State map[string]json.RawMessage `json:"state"`
		}{d.Frame, d.State})
	}}, nil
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
		run: func(r *Interpreter) error { return r.Screenshot(path, style) },
	}, capture.CheckScreenshot(path, style)
}
