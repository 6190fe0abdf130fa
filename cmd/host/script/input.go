package script

import (
	"github.com/lorraine/lorraine/cmd/host/recording"
	"github.com/lorraine/lorraine/intuition/input"
)

// parseInput reads the events of one field, for whatever no other command can say.
func parseInput(args []string) (Command, error) {
	events := make([]input.Event, len(args))
	for i, arg := range args {
		var err error
		events[i], err = recording.ParseEvent(arg)
		if err != nil {
			return Command{}, err
		}
	}
	return Command{run: func(r *Interpreter) error { return r.step(events...) }}, nil
}
