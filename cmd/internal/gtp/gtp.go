// Package gtp lets P.B.Switch's opponent play Othello over version 2 of the Go
// Text Protocol, under a referee or in a board program such as Quarry.
package gtp

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/lorraine/lorraine/apps/pbswitch/othello"
	"github.com/lorraine/lorraine/apps/plaintext"
	"github.com/lorraine/lorraine/cmd/host/infile"
)

// maxLine is the longest command, in bytes.
const maxLine = 1 << 16

// An Engine says who is playing.
type Engine struct {
	Level   othello.Level
	Seed    uint64 // with the commands, it decides every move
	Version string // the answer to the version command
}

// Serve answers the commands from r on w, one write for each, until quit or the
// end of the input. A bad command is answered with a failure and changes
// nothing. Serve itself fails if r or w does, at a line longer than 64 KB, or
// when the context is cancelled, which may leave a read of r pending.
func (e Engine) Serve(ctx context.Context, r io.Reader, w io.Writer) error {
	in, err := infile.Open(ctx, "-", r)
	if err != nil {
		return err
	}
	defer in.Close()
	lines := bufio.NewScanner(plaintext.NewReader(in))
	lines.Buffer(nil, maxLine)
	s := session{Engine: e, position: othello.Start()}
	for !s.done && ctx.Err() == nil && lines.Scan() {
		id, words := parse(lines.Text())
		if id == "" && len(words) == 0 {
			continue
		}
		status := "="
		answer, err := s.run(words)
		if err != nil {
			status, answer = "?", err.Error()
		}
		if _, err := fmt.Fprintf(w, "%s%s %s\n\n", status, id, answer); err != nil {
			return err
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("a line is longer than %d KB; send one GTP command a line", maxLine>>10)
	}
	return cmp.Or(ctx.Err(), lines.Err())
}

// parse drops the comment and the control characters, as the protocol asks, and
// splits what is left into an optional number and words in lower case.
func parse(line string) (id string, words []string) {
	line, _, _ = strings.Cut(line, "#")
	words = strings.Fields(strings.ToLower(strings.Map(func(r rune) rune {
		if r < ' ' && r != '\t' || r == 0x7f {
			return -1
		}
		return r
	}, line)))
	if len(words) > 0 && strings.Trim(words[0], "0123456789") == "" {
		return words[0], words[1:]
	}
	return "", words
}
