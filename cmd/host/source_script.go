package host

import (
	"context"
	"errors"
	"fmt"
	"io/fs"

	"github.com/lorraine/lorraine/cmd/host/infile"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/host/outfile"
	"github.com/lorraine/lorraine/cmd/host/script"
)

func (l *loop) interpreter() *script.Interpreter {
	in := &script.Interpreter{Machine: l.machine, Step: l.step, Screenshot: l.saveScreenshot, ReadDisk: l.readDisk, Dumps: l.Stdout, Director: l}
	if l.WAV == "-" || l.Video == "-" {
		in.Dumps = busyStdout{}
	}
	return in
}

// readDisk reads a script's disk. If there is no such file, it uses the Replay's disk of that name.
func (l *loop) readDisk(name string) (machine.Disk, error) {
	disk, err := infile.Disk(l.ctx, name)
	if errors.Is(err, fs.ErrNotExist) && l.Replay != nil {
		if own, ok := l.Replay.DiskNamed(name); ok {
			return own, nil
		}
	}
	return disk, err
}

// busyStdout stands for standard output while a stream is going there.
type busyStdout struct{}

func (busyStdout) Write([]byte) (int, error) {
	return 0, errors.New("a dump would spoil the sound or film on standard output; give that a file")
}

// playCommand plays one command, unless the run is over.
func (l *loop) playCommand(in *script.Interpreter, c script.Command) error {
	if l.over() {
		return errEnded
	}
	return in.Run(c)
}

// reportUnrun warns of a check that the run ended before, so that nobody takes it
// to have passed. It reports whether the command was a check.
func (l *loop) reportUnrun(c script.Command) bool {
	if !c.Observes {
		return false
	}
	why := "the run had ended"
	if l.machine.Status().Done {
		why = "the program had quit"
	}
	err := fmt.Errorf("line %d was not run, since %s", c.Line, why)
	if l.Strict && l.lateErr == nil {
		l.lateErr = err
	} else {
		l.Warn(err)
	}
	return true
}

// playScript plays a script that was checked whole.
func (l *loop) playScript() (err error) {
	if l.Commands == nil {
		return nil
	}
	in := l.interpreter()
	for c := range l.Commands {
		if err == nil {
			err = l.playCommand(in, c)
		}
		if err != nil && (!errors.Is(err, errEnded) || l.reportUnrun(c)) {
			break
		}
	}
	return err
}

// playPipe plays each line as it arrives.
func (l *loop) playPipe() error {
	if l.Pipe == nil {
		return nil
	}
	ctx, cancel := context.WithCancel(l.ctx)
	defer cancel()
	in, lines, failed := l.interpreter(), infile.Ahead(ctx, script.Lines(l.Pipe)), 0
	// A strict run reads on after the end, to see whether a check is left.
	for l.Strict || !l.over() {
		line, open := l.nextLine(lines)
		err := line.Err
		if open && err == nil {
			err = l.playCommand(in, line.Value)
		}
		switch {
		case !open || errors.Is(err, script.ErrQuit) || outfile.IsClosedPipe(err):
			return err
		case errors.Is(err, errEnded):
			if l.reportUnrun(line.Value) || !l.Strict {
				return err
			}
		case err != nil && l.KeepGoing:
			failed++
			l.Warn(err)
			l.lateErr = fmt.Errorf("%d of the script's lines failed", failed)
		case err != nil:
			return err
		}
	}
	return errEnded
}

// nextLine waits for a line. At a console the machine runs on meanwhile;
// headless, no time passes.
func (l *loop) nextLine(lines <-chan infile.Item[script.Command]) (line infile.Item[script.Command], open bool) {
	for l.user != nil && line.Err == nil {
		select {
		case line, open = <-lines:
			return line, open
		default:
			line.Err = l.step(machine.Input{})
		}
	}
	if line.Err != nil {
		return line, false
	}
	select {
	case line, open = <-lines:
	case <-l.ctx.Done():
	}
	if l.ctx.Err() != nil {
		return infile.Item[script.Command]{Err: errEnded}, false
	}
	return line, open
}
