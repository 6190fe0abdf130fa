package lorraine

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"iter"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lorraine/lorraine/apps/plaintext"
	"github.com/lorraine/lorraine/cmd/host/infile"
	"github.com/lorraine/lorraine/cmd/internal/command"
	"github.com/lorraine/lorraine/narrator/translator"
)

const maxPhonemeLine = 1 << 20

// A text is what say and translate read: their arguments, a file, or standard input.
type text struct {
	*infile.File
	name string // empty for the arguments
	read int64  // bytes so far
}

func openText(cmd *cobra.Command, file string, args []string) (*text, error) {
	words := strings.Join(args, " ")
	switch {
	case file == "" && cmd.Flags().Changed("file"):
		return nil, command.Usagef("-x needs the name of a file")
	case len(args) == 0 || words == "-":
		file = cmp.Or(file, "-")
		in, err := infile.Open(cmd.Context(), file, cmd.InOrStdin())
		return &text{File: in, name: infile.Name(file)}, err
	case file != "":
		return nil, command.Usagef("give either a text or -x FILE, not both")
	}
	in, err := infile.Open(cmd.Context(), "-", strings.NewReader(words))
	return &text{File: in}, err
}

func (t *text) Read(p []byte) (int, error) {
	n, err := t.File.Read(p)
	t.read += int64(n)
	return n, err
}

// An utterance is the phonemes of a sentence of English, or of a line.
type utterance struct {
	phonemes string
	number   int
	read     int64 // bytes of the text
}

func (t *text) utterances(phonemes bool) iter.Seq2[utterance, error] {
	sentences := translator.NewScanner(plaintext.NewReader(t))
	scan, next, failure := sentences.Scan, sentences.Phonemes, sentences.Err
	if phonemes {
		lines := bufio.NewScanner(plaintext.NewReader(t))
		lines.Buffer(nil, maxPhonemeLine)
		scan, failure = lines.Scan, lines.Err
		next = func() string { return strings.ReplaceAll(lines.Text(), "\u00A0", " ") }
	}
	return func(yield func(utterance, error) bool) {
		for number := 1; scan(); number++ {
			if strings.TrimSpace(next()) != "" && !yield(utterance{next(), number, t.read}, nil) {
				return
			}
		}
		if err := failure(); errors.Is(err, bufio.ErrTooLong) {
			yield(utterance{}, fmt.Errorf("a line of phonemes may have at most %d KB", maxPhonemeLine>>10))
		} else if err != nil && t.name != "" && !strings.Contains(err.Error(), t.name) {
			yield(utterance{}, fmt.Errorf("%s: %w", t.name, err))
		} else if err != nil {
			yield(utterance{}, err)
		}
	}
}

// explain gives an error the place of its utterance.
func (t *text) explain(u utterance, err error) error {
	if err == nil || t.name == "" {
		return err
	}
	return fmt.Errorf("%s: line %d: %w", t.name, u.number, err)
}
