package script

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/lorraine/lorraine/apps"
)

const (
	maxWait       = 24 * time.Hour
	maxWaitFields = 60 * int(maxWait/time.Second)
	textTimeout   = time.Minute
	idleTimeout   = 10 * time.Minute // a whole game may have been typed ahead
)

// A span is a number of fields, or a time.
type span struct {
	fields int
	time   time.Duration
}

func parseSpan(word string) (span, bool) {
	if fields, err := strconv.Atoi(word); err == nil {
		return span{fields: fields}, fields >= 0 && fields <= maxWaitFields
	}
	duration, err := time.ParseDuration(strings.ToLower(word))
	return span{time: duration}, err == nil && duration >= 0 && duration <= maxWait
}

// Fields returns the length of a time as the command wait takes it.
func Fields(time string, timing apps.Timing) (int, error) {
	s, ok := parseSpan(time)
	if !ok {
		return 0, fmt.Errorf("%.40q is neither fields (50) nor a time of up to a day (1m30s)", time)
	}
	return s.fields + timing.Fields(s.time), nil
}

func (r *Interpreter) fieldsIn(s span) int {
	return s.fields + r.Machine.Status().Timing.Fields(s.time)
}

func parseWait(args []string) (Command, error) {
	word := strings.ToLower(args[0])
	length, isSpan := parseSpan(word)
	switch {
	case word == "text" && len(args) == 2:
		return waitForText(args[1], span{time: textTimeout}, "did not show within a minute")
	case word == "text" && len(args) == 4 && strings.EqualFold(args[2], "within"):
		if limit, ok := parseSpan(args[3]); ok {
			return waitForText(args[1], limit, "did not show within "+args[3])
		}
		return Command{}, fmt.Errorf("cannot wait within %.40q: give fields (50) or a time of up to a day (5s)", args[3])
	case len(args) > 1 || word == "text":
		return Command{}, errors.New(`wait takes one word, as in wait 2s, or a text in quotes, as in wait text "You 04"`)
	case word == "idle":
		return Command{run: (*Interpreter).waitIdle}, nil
	case isSpan:
		return Command{run: func(r *Interpreter) { r.wait(length) }}, nil
	}
	return Command{}, fmt.Errorf("cannot wait %.40q: give fields (50), a time of up to a day (2s, 1.5s), idle or text", args[0])
}

// waitUntil lets fields pass until a condition holds, and reports whether it did within a limit.
func (r *Interpreter) waitUntil(limit span, condition func() bool) bool {
	for left := r.fieldsIn(limit); r.err == nil && !condition(); left-- {
		if left == 0 {
			return false
		}
		r.step()
	}
	return true
}

func (r *Interpreter) wait(length span) { r.waitUntil(length, func() bool { return false }) }

func (r *Interpreter) waitIdle() {
	if !r.waitUntil(span{time: idleTimeout}, func() bool { return r.Machine.Status().Idle }) {
		r.err = errors.New("the machine is still busy after ten minutes of its time")
	}
}
