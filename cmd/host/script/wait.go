package script

import (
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

func parseWait(args []string) (Command, error) {
	word := strings.ToLower(args[0])
	fields, errFields := strconv.Atoi(word)
	duration, errDuration := time.ParseDuration(word)
	switch {
	case word == "text" && len(args) == 2:
		return parseWaitText(args[1])
	case len(args) == 2 || word == "text":
		return Command{}, errors.New(`wait takes one word, as in wait 2s, or a text in quotes, as in wait text "You 04"`)
	case word == "idle":
		return Command{run: (*Runner).waitIdle}, nil
	case errFields == nil && fields >= 0 && fields <= maxWaitFields:
		return Command{run: func(r *Runner) error { return r.wait(fields) }}, nil
	case errDuration == nil && duration >= 0 && duration <= maxWait:
		return Command{run: func(r *Runner) error { return r.wait(r.Stage.Machine().Timing().Fields(duration)) }}, nil
	}
	return Command{}, fmt.Errorf("cannot wait %.40q: give fields (50), a time of up to a day (2s, 1.5s), idle or text", args[0])
}

func (r *Runner) wait(fields int) error {
	for range fields {
		if err := r.Stage.Step(); err != nil {
			return err
		}
	}
	return nil
}

// until lets fields pass until a condition holds, and reports whether it came to.
func (r *Runner) until(patience time.Duration, condition func() bool) (bool, error) {
	for left := r.Stage.Machine().Timing().Fields(patience); !condition(); left-- {
		if left == 0 {
			return false, nil
		}
		if err := r.Stage.Step(); err != nil {
			return false, err
		}
	}
	return true, nil
}

func (r *Runner) waitIdle() error {
	idle, err := r.until(idlePatience, r.Stage.Machine().Idle)
	if err == nil && !idle {
		return errors.New("the machine is still busy after ten minutes of its time")
	}
	return err
}

func parseWaitText(text string) (Command, error) {
	want, err := parseText(text)
	return Command{Observes: true, run: func(r *Runner) error {
		read := 0 // the serial of the last picture that was read
		shown, err := r.until(textPatience, func() bool {
			before := read
			read = r.intuition().Picture().Serial
			return read != before && r.shows(want)
		})
		if err == nil && !shown {
			return fmt.Errorf("%q did not show within a minute; %s", want, r.showing())
		}
		return err
	}}, err
}
