package match

import (
	"slices"

	"github.com/lorraine/lorraine/apps/pbswitch/othello"
)

// A Game is a board and its two players. In the zero Game no button is switched.
type Game struct {
	position othello.Position
	first    Colour // plays Othello's black, so the opening moves are always the usual four
	yours    Colour
	seed     uint64 // of the computer's play
	live     bool
	moves    []othello.Square // passes too; never changed in place
}

// A Move is what one turn did.
type Move struct {
	By     Side
	Square othello.Square
	Flips  othello.Set
}

func (g *Game) play(sq othello.Square) (Move, error) {
	next, legal := g.position.Play(sq)
	switch {
	case !g.live:
		return Move{}, ErrNoGame
	case !legal && sq == othello.Pass:
		return Move{}, ErrHasMoves
	case !legal && g.Owner(sq) != Nobody:
		return Move{}, ErrSwitched
	case !legal:
		return Move{}, ErrNoTrap
	}
	rival := next.Turn()
	move := Move{By: g.Turn(), Square: sq, Flips: g.position.Discs(rival) &^ next.Discs(rival)}
	g.position, g.live, g.moves = next, !next.Over(), append(slices.Clip(g.moves), sq)
	return move, nil
}

// Position returns the board as Othello has it.
func (g Game) Position() othello.Position { return g.position }

// Turn returns who is to move: Nobody, unless the game is being played.
func (g Game) Turn() Side {
	switch {
	case !g.live:
		return Nobody
	case g.position.Turn() == g.discs(You):
		return You
	}
	return Me
}

// Colour returns the colour that You or Me plays.
func (g Game) Colour(s Side) Colour {
	yours := max(g.yours, Color4)
	if s == You {
		return yours
	}
	return yours.Other()
}

func (g Game) discs(s Side) othello.Colour {
	if g.Colour(s) == g.first {
		return othello.Black
	}
	return othello.White
}

// Buttons returns the buttons that have the colour of You or Me. Their number is that side's score.
func (g Game) Buttons(s Side) othello.Set { return g.position.Discs(g.discs(s)) }

// Owner returns whose colour a button has.
func (g Game) Owner(sq othello.Square) Side {
	switch {
	case g.Buttons(You).Has(sq):
		return You
	case g.Buttons(Me).Has(sq):
		return Me
	}
	return Nobody
}

// Margin returns your score less your opponent's.
func (g Game) Margin() int { return g.Buttons(You).Len() - g.Buttons(Me).Len() }

// Latest returns the button that was pressed last, or Pass before the first.
func (g Game) Latest() othello.Square {
	for _, sq := range slices.Backward(g.moves) {
		if sq != othello.Pass {
			return sq
		}
	}
	return othello.Pass
}

// Moves returns the buttons that the side to move may press.
func (g Game) Moves() othello.Set { return g.position.Moves() }

// Choose returns the computer's move. It may run on any goroutine.
func (g Game) Choose(level othello.Level) othello.Square {
	return othello.Choose(g.position, level, g.seed)
}

// Work returns an upper estimate of the nodes that Choose will search.
func (g Game) Work(level othello.Level) int { return othello.Work(g.position, level) }

// Leader returns the side with the higher score, or Nobody.
func (g Game) Leader() Side {
	switch margin := g.Margin(); {
	case margin > 0:
		return You
	case margin < 0:
		return Me
	}
	return Nobody
}
