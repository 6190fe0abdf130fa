package script

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"
)

const (
	maxWait       = 24 * time.Hour
	maxWaitFields = 60 * int(maxWait/time.Second)
	textPatience  = time.Minute
	idlePatience  = 10 * time.Minute // a whole game may have been typed ahead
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

func (r *Interpreter) fieldsIn(s span) int {
	return s.fields + r.Machine.Status().Timing.Fields(s.time)
}

func parseWait(args []string) (Command, error) {
	word := strings.ToLower(args[0])
	length, isSpan := parseSpan(word)
	switch {
	case word == "text" && len(args) == 2:
		return parseWaitText(args[1], span{time: textPatience}, "a minute")
	case word == "text" && len(args) == 4 && strings.EqualFold(args[2], "within"):
		if limit, ok := parseSpan(args[3]); ok {
			return parseWaitText(args[1], limit, args[3])
		}
		return Command{}, fmt.Errorf("cannot wait within %.40q: give fields (50) or a time of up to a day (5s)", args[3])
	case len(args) > 1 || word == "text":
		return Command{}, errors.New(`wait takes one word, as in wait 2s, or a text in quotes, as in wait text "You 04"`)
	case word == "idle":
		return Command{run: (*Interpreter).waitIdle}, nil
	case isSpan:
		return Command{run: func(r *Interpreter) error { return r.wait(r.fieldsIn(length)) }}, nil
	}
	return Command{}, fmt.Errorf("cannot wait %.40q: give fields (50), a time of up to a day (2s, 1.5s), idle or text", args[0])
}

func (r *Interpreter) wait(fields int) error {
	for range fields {
		if err := r.step(); err != nil {
			return err
		}
	}
	return nil
}

// until lets fields pass until a condition holds, and reports whether it came to.
func (r *Interpreter) until(limit span, condition func() bool) (bool, error) {
	for left := r.fieldsIn(limit); !condition(); left-- {
		if left == 0 {
			return false, nil
		}
		if err := r.step(); err != nil {
			return false, err
		}
	}
	return true, nil
}

func (r *Interpreter) waitIdle() error {
	idle, err := r.until(span{time: idlePatience}, func() bool { return r.Machine.Status().Idle })
	if err == nil && !idle {
		return errors.New("the machine is still busy after ten minutes of its time")
	}
	return err
}

func parseWaitText(text string, limit span, limitName string) (Command, error) {
	want, err := parseText(text)
	return Command{Observes: true, run: func(r *Interpreter) error {
		var (
			lines   []string
			errText error
			serial  int // of the picture that the lines are from
		)
		shown, err := r.until(limit, func() bool {
			if r.Machine.Picture().Serial == serial {
				return false
			}
			serial = r.Machine.Picture().Serial
			lines, errText = r.text()
			return errText != nil || contains(lines, want)
		})
		if err == nil && !shown {
			return fmt.Errorf("%q did not show within %s; %s", want, limitName, nearestLines(lines, want))
		}
		return cmp.Or(err, errText)
	}}, err
}
