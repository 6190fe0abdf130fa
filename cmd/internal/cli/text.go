package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lorraine/lorraine/apps/plaintext"
	"github.com/lorraine/lorraine/cmd/internal/command"
	"github.com/lorraine/lorraine/narrator/translator"
)

const maxPhonemeLine = 1 << 20

// A text is what say and translate read: their arguments, which have no name,
// or a file, or standard input.
type text struct {
	*inputFile
	read int64 // bytes so far
}

func openText(cmd *cobra.Command, file string, args []string) (*text, error) {
	words := strings.Join(args, " ")
	switch {
	case file == "" && cmd.Flags().Changed("file"):
		return nil, command.Usagef("-x needs the name of a file")
	case len(args) == 0 || words == "-":
		in, err := openInput(cmd, cmp.Or(file, "-"))
		return &text{inputFile: in}, err
	case file != "":
		return nil, command.Usagef("give either a text or -x FILE, not both")
	}
	return &text{inputFile: &inputFile{reader: strings.NewReader(words), size: int64(len(words))}}, nil
}

func (t *text) Read(p []byte) (int, error) {
	n, err := t.inputFile.Read(p)
	t.read += int64(n)
	return n, err
}

// An utterance is a sentence of English or a line of phonemes, or why there is none.
type utterance struct {
	phonemes string
	number   int
	read     int64 // bytes of the text
	err      error
}

// utterances reads the text beside its caller, who may have a sound to keep going.
func (t *text) utterances(ctx context.Context, phonemes bool) <-chan utterance {
	sentences := translator.NewScanner(plaintext.NewReader(t))
	scan, next, failure := sentences.Scan, sentences.Phonemes, sentences.Err
	if phonemes {
		lines := bufio.NewScanner(plaintext.NewReader(t))
		lines.Buffer(nil, maxPhonemeLine)
		scan, failure = lines.Scan, lines.Err
		next = func() string { return strings.ReplaceAll(lines.Text(), "\u00A0", " ") }
	}
	out := make(chan utterance, 4)
	send := func(u utterance) bool {
		select {
		case out <- u:
			return true
		case <-ctx.Done():
			return false
		}
	}
	go func() {
		defer close(out)
		for number := 1; scan(); number++ {
			if strings.TrimSpace(next()) != "" && !send(utterance{next(), number, t.read, nil}) {
				return
			}
		}
		if err := failure(); errors.Is(err, bufio.ErrTooLong) {
			send(utterance{err: fmt.Errorf("a line of phonemes may have at most %d KB", maxPhonemeLine>>10)})
		} else if err != nil {
			send(utterance{err: err})
		}
	}()
	return out
}
