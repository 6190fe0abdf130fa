package host

import "fmt"

// replaySource plays the recording to its end, and notes its first difference.
func replaySource(l *loop) error {
	if l.Replay == nil {
		return nil
	}
	l.rushing, l.tolerant = l.Rush, true
	player := l.Replay.Play()
	player.Deaf = l.Setup.Sound() != l.Replay.Sound()
	player.Next(0)
	for field := 0; ; field++ {
		player.Compare(l.machine)
		status, difference := l.machine.Status(), player.Difference()
		if difference != nil && l.verdict == nil {
			l.verdict = &DivergedError{difference}
			if l.user != nil {
				l.user.tell("This replay has gone wrong: %w", difference)
			}
		}
		switch {
		case difference != nil && l.Strict:
			return l.verdict
		case field == l.Replay.Fields:
			return nil
		case status.Done && status.Err == nil && difference == nil:
			return &DivergedError{fmt.Errorf("the program quit in field %d, and the recording goes on to field %d", field, l.Replay.Fields)}
		}
		if err := l.step(player.Next(field + 1)); err != nil {
			if l.verdict == nil {
				l.verdict = l.ctx.Err() // a replay that was interrupted has proved nothing
			}
			return err
		}
	}
}
