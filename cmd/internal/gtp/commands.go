package gtp

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/lorraine/lorraine/apps/pbswitch/othello"
)

// The failures whose wording the protocol fixes.
var (
	errUnknown = errors.New("unknown command")
	errSyntax  = errors.New("syntax error")
	errSize    = errors.New("unacceptable size")
	errIllegal = errors.New("illegal move")
	errUndo    = errors.New("cannot undo")
	errScore   = errors.New("cannot score")
)

// maxHistory is how many moves can be undone. A game has fewer than 128, but
// nothing stops the passing once it is over.
const maxHistory = 1024

// A session is the state of one conversation.
type session struct {
	Engine
	position othello.Position
	history  []othello.Position // before each move
	games    uint64             // cleared away so far, so that the next one differs
	done     bool
}

type command struct {
	args int
	run  func(s *session, args []string) (string, error)
}

func commands() map[string]command {
	return map[string]command{
		"protocol_version": {0, say("2")},
		"name":             {0, say("Lorraine")},
		"version":          {0, (*session).version},
		"known_command":    {1, (*session).knownCommand},
		"list_commands":    {0, (*session).listCommands},
		"quit":             {0, (*session).quit},
		"list_games":       {0, say("Othello")},
		"set_game":         {1, (*session).setGame},
		"boardsize":        {1, (*session).boardSize},
		"clear_board":      {0, (*session).clearBoard},
		"play":             {2, (*session).play},
		"genmove":          {1, (*session).genMove},
		"reg_genmove":      {1, (*session).suggestMove},
		"undo":             {0, (*session).undo},
		"showboard":        {0, (*session).showBoard},
		"final_score":      {0, (*session).finalScore},
		"komi":             {1, (*session).ignoreNumbers},
		"time_settings":    {3, (*session).ignoreNumbers},
		"time_left":        {3, (*session).timeLeft},
	}
}

func (s *session) run(words []string) (string, error) {
	if len(words) == 0 {
		return "", errUnknown
	}
	c, known := commands()[words[0]]
	if !known {
		return "", errUnknown
	}
	if len(words[1:]) != c.args {
		return "", errSyntax
	}
	return c.run(s, words[1:])
}

func say(answer string) func(*session, []string) (string, error) {
	return func(*session, []string) (string, error) { return answer, nil }
}

func (s *session) version([]string) (string, error) { return s.Version, nil }

func (*session) knownCommand(args []string) (string, error) {
	_, known := commands()[args[0]]
	return strconv.FormatBool(known), nil
}

func (*session) listCommands([]string) (string, error) {
	return strings.Join(slices.Sorted(maps.Keys(commands())), "\n"), nil
}

func (s *session) quit([]string) (string, error) {
	s.done = true
	return "", nil
}

func (*session) setGame(args []string) (string, error) {
	if args[0] != "othello" && args[0] != "reversi" {
		return "", errors.New("unsupported game")
	}
	return "", nil
}

func (s *session) boardSize(args []string) (string, error) {
	size, err := strconv.Atoi(args[0])
	if err != nil {
		return "", errSyntax
	}
	if size != 8 {
		return "", errSize
	}
	return s.clearBoard(nil)
}

func (s *session) clearBoard([]string) (string, error) {
	if len(s.history) > 0 {
		s.games++
	}
	s.position, s.history = othello.Start(), nil
	return "", nil
}

func (s *session) play(args []string) (string, error) {
	move, err := othello.ParseSquare(args[1])
	if err != nil {
		return "", errSyntax
	}
	p, err := s.turnOf(args[0])
	if err != nil {
		return "", err
	}
	return "", s.advance(p, move)
}

func (s *session) genMove(args []string) (string, error) {
	p, err := s.turnOf(args[0])
	if err != nil {
		return "", err
	}
	move := s.choose(p)
	return move.String(), s.advance(p, move)
}

func (s *session) suggestMove(args []string) (string, error) {
	p, err := s.turnOf(args[0])
	if err != nil {
		return "", err
	}
	return s.choose(p).String(), nil
}

func (s *session) choose(p othello.Position) othello.Square {
	return othello.Choose(p, s.Level, s.Seed+s.games<<32)
}

// turnOf returns the position with the named colour to move. If it is the
// other's turn a pass is implied, which has to be legal.
func (s *session) turnOf(name string) (othello.Position, error) {
	colour, err := parseColour(name)
	if err != nil || colour == s.position.Turn() {
		return s.position, err
	}
	p, legal := s.position.Play(othello.Pass)
	if !legal {
		return p, errIllegal
	}
	return p, nil
}

// advance plays a move from p, which may be an implied pass ahead of the board.
func (s *session) advance(p othello.Position, move othello.Square) error {
	next, legal := p.Play(move)
	if !legal {
		return errIllegal
	}
	if len(s.history) == maxHistory {
		s.history = s.history[1:]
	}
	s.position, s.history = next, append(s.history, s.position)
	return nil
}

func (s *session) undo([]string) (string, error) {
	last := len(s.history) - 1
	if last < 0 {
		return "", errUndo
	}
	s.position, s.history = s.history[last], s.history[:last]
	return "", nil
}

func (s *session) showBoard([]string) (string, error) {
	p := s.position
	var b strings.Builder
	b.WriteString("\n  a b c d e f g h\n")
	for row := range 8 {
		marks := strings.Split(p.String()[row*8:][:8], "")
		fmt.Fprintln(&b, row+1, strings.Join(marks, " "))
	}
	fmt.Fprintf(&b, "black (X) %d, white (O) %d, ", p.Discs(othello.Black).Len(), p.Discs(othello.White).Len())
	if p.Over() {
		return b.String() + "game over", nil
	}
	return b.String() + p.Turn().String() + " to move", nil
}

func (s *session) finalScore([]string) (string, error) {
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

// ignoreNumbers accepts settings that have no effect: Othello has no komi, and
// the opponent's budgets are in nodes, not seconds.
func (*session) ignoreNumbers(args []string) (string, error) {
	for _, arg := range args {
		if _, err := strconv.ParseFloat(arg, 64); err != nil {
			return "", errSyntax
		}
	}
	return "", nil
}

func (s *session) timeLeft(args []string) (string, error) {
	if _, err := parseColour(args[0]); err != nil {
		return "", err
	}
	return s.ignoreNumbers(args[1:])
}

func parseColour(name string) (othello.Colour, error) {
	switch name {
	case "b", "black":
		return othello.Black, nil
	case "w", "white":
		return othello.White, nil
	}
	return othello.Black, errSyntax
}
