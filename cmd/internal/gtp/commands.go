package gtp

import (
	"errors"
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

// commands has a letter for each argument of each command: c for a colour, n for
// a number and w for any word.
var commands = map[string]string{
	"protocol_version": "", "name": "", "version": "", "known_command": "w", "list_commands": "", "quit": "",
	"list_games": "", "set_game": "w", "boardsize": "w", "clear_board": "", "showboard": "", "final_score": "",
	"play": "cw", "genmove": "c", "reg_genmove": "c", "undo": "",
	// These change nothing: Othello has no komi, and the opponent's budgets are in nodes.
	"komi": "n", "time_settings": "nnn", "time_left": "cnn",
}

var colours = map[string]othello.Colour{"b": othello.Black, "black": othello.Black, "w": othello.White, "white": othello.White}

func check(words []string) error {
	if len(words) == 0 {
		return errUnknown
	}
	kinds, known := commands[words[0]]
	if !known {
		return errUnknown
	}
	if !slices.EqualFunc([]byte(kinds), words[1:], func(kind byte, arg string) bool {
		_, isColour := colours[arg]
		_, err := strconv.ParseFloat(arg, 64)
		return kind == 'w' || kind == 'c' && isColour || kind == 'n' && err == nil
	}) {
		return errSyntax
	}
	return nil
}

// run returns the answer to a command.
func (s *session) run(words []string) (string, error) {
	if err := check(words); err != nil {
		return "", err
	}
	switch name, args := words[0], words[1:]; name {
	case "protocol_version":
		return "2", nil
	case "name":
		return "Lorraine", nil
	case "version":
		return s.Version, nil
	case "known_command":
		_, known := commands[args[0]]
		return strconv.FormatBool(known), nil
	case "list_commands":
		return strings.Join(slices.Sorted(maps.Keys(commands)), "\n"), nil
	case "quit":
		s.done = true
	case "list_games":
		return "Othello", nil
	case "set_game":
		if args[0] != "othello" && args[0] != "reversi" {
			return "", errors.New("unsupported game")
		}
	case "boardsize":
		if size, err := strconv.Atoi(args[0]); err != nil {
			return "", errSyntax
		} else if size != 8 {
			return "", errSize
		}
		s.clearBoard()
	case "clear_board":
		s.clearBoard()
	case "showboard":
		return s.board(), nil
	case "final_score":
		return s.finalScore()
	case "play":
		move, err := othello.ParseSquare(args[1])
		if err != nil {
			return "", errSyntax
		}
		return "", s.play(colours[args[0]], move)
	case "genmove", "reg_genmove":
		move, err := s.choose(colours[args[0]])
		if err == nil && name == "genmove" {
			err = s.play(colours[args[0]], move)
		}
		return move.String(), err
	case "undo":
		return "", s.undo()
	}
	return "", nil
}
