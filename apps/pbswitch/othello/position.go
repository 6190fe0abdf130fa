// Package othello holds the rules of Othello, P.B.Switch's three computer
// opponents and an exact endgame solver. It draws nothing.
//
// A [Position] is a small value that never changes. [Choose] and [Solve] keep
// no state between calls, so they may run on any goroutine, and their answers
// are the same on every processor.
package othello

import (
	"errors"
	"strings"
)

// A Colour is one of the two players.
type Colour uint8

// The players. Black moves first.
const (
	Black Colour = iota
	White
)

// Other returns the opposing colour.
func (c Colour) Other() Colour { return c ^ 1 }

// String returns "black" or "white".
func (c Colour) String() string {
	if c == Black {
		return "black"
	}
	return "white"
}

// A Position is the discs on the board and whose turn it is. Positions can be
// compared with ==. The zero value is an empty board.
type Position struct {
	board board
	turn  Colour
}

// Start returns the opening position: white on d4 and e5, black on e4 and d5,
// and Black to move.
func Start() Position {
	return Position{board: board{
		own: SquareAt(4, 3).set() | SquareAt(3, 4).set(),
		opp: SquareAt(3, 3).set() | SquareAt(4, 4).set(),
	}}
}

// NewPosition sets up any position in which no square holds two discs.
func NewPosition(black, white Set, turn Colour) (Position, error) {
	if black&white != 0 {
		return Position{}, errors.New("othello: " + (black & white).first().String() + " is both black and white")
	}
	return Position{board: board{black, white}}.WithTurn(turn), nil
}

// Turn returns the colour to move, who may have no move but [Pass].
func (p Position) Turn() Colour { return p.turn }

// WithTurn returns the same discs with c to move, whatever the rules say.
func (p Position) WithTurn(c Colour) Position {
	if c == p.turn {
		return p
	}
	return Position{p.board.pass(), p.turn.Other()}
}

// Discs returns the squares that c holds.
func (p Position) Discs(c Colour) Set { return p.WithTurn(c).board.own }

// Empty returns the squares that nobody holds.
func (p Position) Empty() Set { return p.board.empty() }

// Moves returns the squares on which the colour to move may play.
func (p Position) Moves() Set { return p.board.moves() }

// Flips returns the discs that a move on sq would turn: none if it is illegal.
func (p Position) Flips(sq Square) Set {
	if !p.Empty().Has(sq) {
		return 0
	}
	return p.board.flips(sq)
}

// Play returns the position after a move, or p itself and false if the move is
// illegal. [Pass] is legal when there is no other move. Play never passes on
// a player's behalf: after a legal move it is always the other colour's turn.
func (p Position) Play(sq Square) (next Position, legal bool) {
	if sq == Pass && p.Moves() == 0 {
		return p.WithTurn(p.turn.Other()), true
	}
	flips := p.Flips(sq)
	if flips == 0 {
		return p, false
	}
	return Position{p.board.play(sq, flips), p.turn.Other()}, true
}

// Over reports whether neither colour can move.
func (p Position) Over() bool { return p.Moves() == 0 && p.board.pass().moves() == 0 }

// Score returns c's lead in discs as tournaments count a finished game, with
// the empty squares going to the winner.
func (p Position) Score(c Colour) int { return p.WithTurn(c).board.score() }

// String returns the position as an .obf file has it: 64 of X (black),
// O (white) or -, a space, and the letter of the colour to move.
func (p Position) String() string {
	var s strings.Builder
	for sq := range Pass {
		switch {
		case p.Discs(Black).Has(sq):
			s.WriteByte('X')
		case p.Discs(White).Has(sq):
			s.WriteByte('O')
		default:
			s.WriteByte('-')
		}
	}
	return s.String() + [...]string{Black: " X", White: " O"}[p.turn]
}
