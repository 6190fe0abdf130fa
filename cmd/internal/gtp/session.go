package gtp

import (
	"fmt"
	"strings"

	"github.com/lorraine/lorraine/apps/pbswitch/othello"
)

// maxHistory is how many moves can be undone. A game has fewer than 128, but
// nothing stops the passing once it is over.
const maxHistory = 1024

// A session is the game of one conversation.
type session struct {
	Engine
	position othello.Position
	history  []othello.Position // before each move
	games    uint64             // games cleared so far, which vary the seed
	done     bool
}

func (s *session) clearBoard() {
	if len(s.history) > 0 {
		s.games++
	}
	s.position, s.history = othello.Start(), nil
}

// turnOf returns the position with a colour to move. If it is the other's turn a
// pass is implied, which may not be legal.
func (s *session) turnOf(colour othello.Colour) (p othello.Position, legal bool) {
	if colour == s.position.Turn() {
		return s.position, true
	}
	return s.position.Play(othello.Pass)
}

func (s *session) choose(colour othello.Colour) (othello.Square, error) {
	if p, legal := s.turnOf(colour); legal {
		return othello.Choose(p, s.Level, s.Seed+s.games<<32), nil
	}
	return othello.Pass, errIllegal
}

func (s *session) play(colour othello.Colour, move othello.Square) error {
	p, hasTurn := s.turnOf(colour)
	next, legal := p.Play(move)
	if !hasTurn || !legal {
		return errIllegal
	}
	s.position, s.history = next, append(s.history[max(0, len(s.history)+1-maxHistory):], s.position)
	return nil
}

func (s *session) undo() error {
	last := len(s.history) - 1
	if last < 0 {
		return errUndo
	}
	s.position, s.history = s.history[last], s.history[:last]
	return nil
}

func (s *session) board() string {
	p, text := s.position, "\n  a b c d e f g h\n"
	for row := range 8 {
		text += fmt.Sprintln(row+1, strings.Join(strings.Split(p.String()[row*8:][:8], ""), " "))
	}
	text += fmt.Sprintf("black (X) %d, white (O) %d, ", p.Discs(othello.Black).Len(), p.Discs(othello.White).Len())
	if p.Over() {
		return text + "game over"
	}
	return text + p.Turn().String() + " to move"
}

func (s *session) finalScore() (string, error) {
	switch score := s.position.Score(othello.Black); {
	case !s.position.Over():
		return "", errScore
	case score > 0:
		return fmt.Sprintf("B+%d", score), nil
	case score < 0:
		return fmt.Sprintf("W+%d", -score), nil
	}
	return "0", nil
}
