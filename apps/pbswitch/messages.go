package pbswitch

import (
	"errors"
	"fmt"

	"github.com/lorraine/lorraine/apps/pbswitch/internal/console"
	"github.com/lorraine/lorraine/apps/pbswitch/internal/match"
	"github.com/lorraine/lorraine/apps/pbswitch/othello"
)

// This file has the texts of the message line, which holds 45 characters.

func (a *app) welcome() string {
	switch waiting := a.keeper.Waiting() > 0; {
	case waiting && a.switches.keyboard:
		return "A round is waiting. R: resume   N: new game"
	case waiting:
		return "A round is waiting: Action, Resume Round."
	case !a.switches.keyboard:
		return "Right button: menus, Next Game.  ?: help"
	}
	return "N: new game   ?: help   Right button: menus"
}

func (a *app) howToStart() string {
	switch {
	case a.demo:
		return "Another game follows."
	case !a.switches.keyboard:
		return "Pick Next Game."
	case a.match.Round().UnderWay:
		return "Press N to go on."
	}
	return "Press N to play."
}

// prompt says what the program waits for.
func (a *app) prompt() string {
	game, human := a.match.Game(), a.match.Options().Human
	switch turn := game.Turn(); {
	case turn == match.Nobody:
		return a.howToStart()
	case human && game.Moves() == 0:
		return fmt.Sprintf("%q must Pass.", console.SideName(turn))
	case human:
		return fmt.Sprintf("%q to move.", console.SideName(turn))
	case turn == match.Me:
		return "My move."
	case game.Moves() == 0:
		return "You must Pass."
	}
	return "Your move."
}

func (a *app) countMoves() string {
	game := a.match.Game()
	moves := count(game.Moves().Len(), "move")
	if a.match.Options().Human {
		return fmt.Sprintf("%q has %s available.", console.SideName(game.Turn()), moves)
	}
	return fmt.Sprintf("You have %s available.", moves)
}

func (a *app) refusalMessage(why error) string {
	switch {
	case a.match.Game().Moves() == 0:
		return "No button traps anything. " + a.prompt()
	case errors.Is(why, match.ErrSwitched):
		return "That button is already switched."
	}
	return "That button would trap nothing."
}

// commentary returns the message that follows a move.
func (a *app) commentary(move match.Move) string {
	game, human := a.match.Game(), a.match.Options().Human
	switch {
	case game.Turn() == match.Nobody:
		return result(game, human) + " " + a.howToStart()
	case human || move.By == match.You:
		return a.prompt()
	case move.Square == othello.Pass:
		return "I have no move, so I pass. " + a.prompt()
	}
	return fmt.Sprintf("I switched %s. %s", count(move.Flips.Len(), "button"), a.prompt())
}

func result(game match.Game, human bool) string {
	switch winner, by := game.Leader(), max(game.Margin(), -game.Margin()); {
	case winner == match.Nobody:
		return "The game is a draw."
	case human:
		return fmt.Sprintf("%q wins by %d.", console.SideName(winner), by)
	case winner == match.Me:
		return fmt.Sprintf("I win by %d.", by)
	default:
		return fmt.Sprintf("You win by %d!", by)
	}
}

// changeMessage says which play option differs from old.
func (a *app) changeMessage(old match.Options) string {
	colour := func(c match.Colour) string {
		if c == match.Random {
			return "Random"
		}
		return fmt.Sprint("Color", c)
	}
	var what string
	switch now := a.match.Options(); {
	case now.Level != old.Level:
		what = fmt.Sprint("Level ", now.Level)
	case now.PlayColour != old.PlayColour:
		what = "Play Colour: " + colour(now.PlayColour)
	case now.FirstMove != old.FirstMove:
		what = "First Move: " + colour(now.FirstMove)
	case now.Human:
		what = "Two players"
	default:
		what = "You play the computer"
	}
	// A change of sides that was typed ahead may arrive after the game's end, and must
	// not hide its result.
	if game := a.match.Game(); a.match.Round().UnderWay && game.Turn() == match.Nobody {
		return what + ". " + result(game, a.match.Options().Human)
	}
	return what + ". " + a.prompt()
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

func signed(n int) string {
	if n == 0 {
		return "0"
	}
	return fmt.Sprintf("%+d", n)
}

// ordinal returns "1st", "2nd" and so on. It is right up to 20th, which covers the table.
func ordinal(place int) string {
	if place <= 3 {
		return [...]string{1: "1st", "2nd", "3rd"}[place]
	}
	return fmt.Sprint(place, "th")
}
