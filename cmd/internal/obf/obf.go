// Package obf reads Othello problems in the Othello Board File format, and
// prints their solutions.
//
// A line holds 64 squares from a1 to h8 (X black, O white, - empty) and the
// colour to move. Whatever follows a semicolon, usually the known scores, is a
// remark.
package obf

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/lorraine/lorraine/apps/pbswitch/othello"
	"github.com/lorraine/lorraine/apps/plaintext"
)

const (
	maxLine  = 1 << 16 // bytes
	maxLines = 500_000
)

var colours = map[rune]othello.Colour{'X': othello.Black, 'x': othello.Black, '*': othello.Black, 'O': othello.White, 'o': othello.White}

// Solve reads problems from text and writes a line for each as soon as it
// is solved: a best move and the final score of the colour to move, as in
// "g8 +18". The whole input is checked before the first is solved.
func Solve(ctx context.Context, r io.Reader, w io.Writer) error {
	problems, err := read(r)
	if err != nil {
		return err
	}
	for _, p := range problems {
		solution, err := othello.Solve(ctx, p)
		if err != nil {
			return err
		}
		if _, err := fmt.Fprintf(w, "%v %+d\n", solution.Move, solution.Score); err != nil {
			return err
		}
	}
	return nil
}

func read(r io.Reader) ([]othello.Position, error) {
	var problems []othello.Position
	lines := bufio.NewScanner(plaintext.NewReader(r))
	lines.Buffer(nil, maxLine)
	n := 1
	for ; lines.Scan() && lines.Err() == nil; n++ { // a failed read leaves half a line
		if n > maxLines {
			return nil, fmt.Errorf("more than %d lines; split the file", maxLines)
		}
		line := lines.Text()
		if end := strings.IndexAny(line, ";%#"); end >= 0 {
			line = line[:end]
		}
		if strings.TrimSpace(line) == "" {
			continue
		}
		p, err := parse(line)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", n, err)
		}
		problems = append(problems, p)
	}
	switch err := lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return nil, fmt.Errorf("line %d: longer than %d KB; is this an .obf file?", n, maxLine>>10)
	case err != nil:
		return nil, fmt.Errorf("line %d: %w", n, err)
	case len(problems) == 0:
		return nil, errors.New("no problems found; a line should hold 64 of X, O or -, then X or O to move")
	}
	return problems, nil
}

// parse reads the squares and the colour to move. Spaces may fall anywhere.
func parse(line string) (othello.Position, error) {
	fields := strings.Fields(line)
	marks := []rune(strings.Join(fields, ""))
	var discs [2]othello.Set
	for i, mark := range marks[:min(len(marks), 64)] {
		if colour, ok := colours[mark]; ok {
			discs[colour] |= 1 << i
		} else if mark != '-' && mark != '.' {
			return othello.Position{}, fmt.Errorf("square %v is %q; use X, O or -", othello.Square(i), mark)
		}
	}
	// A lone letter at the end is the colour, however many squares came first.
	squares := len(marks)
	if squares == 65 || len(fields) > 1 && len(fields[len(fields)-1]) == 1 {
		squares--
	}
	switch {
	case squares < 64:
		return othello.Position{}, fmt.Errorf("only %d squares; a board has 64", squares)
	case len(marks) == 64:
		return othello.Position{}, errors.New("no colour to move; add X or O after the squares")
	case len(marks) > 65:
		return othello.Position{}, errors.New("more than 64 squares and a colour; put a semicolon before any remark")
	}
	if turn, ok := colours[marks[64]]; ok {
		return othello.NewPosition(discs[othello.Black], discs[othello.White], turn)
	}
	return othello.Position{}, fmt.Errorf("the colour to move is %q; use X or O", marks[64])
}
