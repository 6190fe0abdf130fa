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

// collapseSpaces replaces each run of white space with one space.
func collapseSpaces(text string) string {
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
	return waitForText(args[0], span{}, "does not show")
}

// waitForText returns a command that waits until a text shows, and fails after a limit.
func waitForText(text string, limit span, failure string) (Command, error) {
	if strings.TrimSpace(text) == "" {
		return Command{}, errors.New("the text to look for is empty")
	}
	want := collapseSpaces(plaintext.Straighten(text))
	return Command{Observes: true, run: func(r *Interpreter) {
		var lines []string
		serial := -1 // of the picture that the lines are from
		shows := func() bool {
			if now := r.Machine.Picture().Serial; now != serial {
				serial, lines = now, r.text()
				return slices.ContainsFunc(lines, func(line string) bool { return strings.Contains(line, want) })
			}
			return false
		}
		if !r.waitUntil(limit, shows) {
			r.ok(fmt.Errorf("%q %s; %s", want, failure, nearestLines(lines, want)))
		}
	}}, nil
}

// text returns the lines on the screen, each with one space before and after it.
func (r *Interpreter) text() (lines []string) {
	if d, err := r.Machine.Dump(); r.ok(err) {
		for _, line := range d.Text() {
			lines = append(lines, collapseSpaces(" "+line+" "))
		}
	}
	return lines
}

func parseDump(args []string) (Command, error) {
	if len(args) == 1 && !strings.EqualFold(args[0], "state") {
		return Command{}, errors.New("dump is written like this: dump or dump state")
	}
	return Command{Observes: true, run: func(r *Interpreter) {
		out := json.NewEncoder(r.Dumps)
		out.SetEscapeHTML(false)
		switch d, err := r.Machine.Dump(); {
		case !r.ok(err):
		case len(args) == 0:
			r.err = out.Encode(d)
		default:
			r.err = out.Encode(struct {
				Frame int                        `json:"frame"`
				State map[string]json.RawMessage `json:"state"`
			}{d.Frame, d.State})
		}
	}}, nil
}

func parseScreenshot(args []string) (Command, error) {
	path, style := args[0], capture.Raw
	if len(args) == 2 {
		if err := style.Set(args[1]); err != nil {
			return Command{}, fmt.Errorf("%w; put quotes around a path with spaces", err)
		}
	}
	run := func(r *Interpreter) { r.err = r.Screenshot(path, style) }
	return Command{Observes: true, Screenshot: path, run: run}, capture.CheckScreenshot(path, style)
}
