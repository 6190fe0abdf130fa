package match

import (
	"errors"
	"math/rand/v2"

	"github.com/lorraine/lorraine/apps/pbswitch/othello"
)

// The reasons why a move is refused.
var (
	ErrNoGame   = errors.New("no game is being played")
	ErrSwitched = errors.New("the button is already switched")
	ErrNoTrap   = errors.New("the button traps nothing")
	ErrHasMoves = errors.New("a player who can move cannot pass")
)

// A Round is games played one after the other under the same options.
type Round struct {
	Games    int  // that were played to their end
	Total    int  // of your margins in them
	UnderWay bool // a move has been made, and it has not ended
	Final    bool // it has ended, so Total is the final score
	Forfeit  bool // its right to the Champions Table is given up
}

// A Match is the round and the game at hand.
type Match struct {
	options Options
	round   Round
	game    Game
	rng     *rand.Rand
}

// New returns a match that waits for its first game.
func New(options Options, rng *rand.Rand) *Match {
	return &Match{options: options, game: Game{yours: options.PlayColour}, rng: rng}
}

// Options returns the play options in force.
func (m *Match) Options() Options { return m.options }

// Round returns the round. One that has ended stays until the next game, or
// the next change of options.
func (m *Match) Round() Round { return m.round }

// Game returns the game that is being played, or was last.
func (m *Match) Game() Game { return m.game }

// Eligible reports whether the round can reach the Champions Table.
func (m *Match) Eligible() bool { return m.options.Eligible() && !m.round.Forfeit }

// Forfeit makes the round ineligible.
func (m *Match) Forfeit() { m.round.Forfeit = true }

// ComputersTurn reports whether the computer is to move.
func (m *Match) ComputersTurn() bool { return !m.options.Human && m.game.Turn() == Me }

// NextGameEndsRound reports whether NextGame would give up a round.
func (m *Match) NextGameEndsRound() bool { return m.round.UnderWay && m.game.live }

// NextGame starts a game, and a new round with it unless one is between games.
func (m *Match) NextGame() {
	if !m.round.UnderWay || m.NextGameEndsRound() {
		m.round = Round{}
	}
	m.game = Deal{Seed: m.rng.Uint64(), Yours: m.pickColour(m.options.PlayColour), First: m.pickColour(m.options.FirstMove)}.start()
}

func (m *Match) pickColour(option Colour) Colour {
	if option == Random {
		return Color4 + Colour(m.rng.Uint64()&1)
	}
	return option
}

// Play presses a button, or passes, for the side to move. A game counts as soon as it
// ends, and the last game of a round makes the round Final.
func (m *Match) Play(sq othello.Square) (Move, error) {
	g := &m.game
	move, err := g.play(sq)
	if err != nil {
		return move, err
	}
	m.round.UnderWay = true
	if !g.live {
		m.round.Games++
		m.round.Total += g.Margin()
		if m.round.Games == m.options.Games() {
			m.EndRound()
		}
	}
	return move, nil
}

// CanTakeBack reports whether there is a move for TakeBack.
func (m *Match) CanTakeBack() bool {
	_, ok := m.beforeLastMove()
	return ok
}

// TakeBack undoes your last move and the computer's answers, or with two players
// the last move of either. A game that had ended no longer counts. It forfeits the round.
func (m *Match) TakeBack() {
	before, ok := m.beforeLastMove()
	if !ok {
		return
	}
	if !m.game.live {
		m.round.Games--
		m.round.Total -= m.game.Margin()
	}
	m.game, m.round.Forfeit = before, true
}

func (m *Match) beforeLastMove() (before Game, ok bool) {
	if !m.round.UnderWay {
		return before, false
	}
	game := m.game.Deal().start()
	for move, after := range m.game.History() {
		if move.Square != othello.Pass && (m.options.Human || move.By == You) {
			before, ok = game, true
		}
		game = after
	}
	return before, ok
}

// EndRound makes the round Final. A game that is unfinished does not count.
func (m *Match) EndRound() { m.round.UnderWay, m.round.Final, m.game.live = false, true, false }

// ChangeEndsRound reports whether Change would give up a round.
func (m *Match) ChangeEndsRound(next Options) bool {
	return m.round.UnderWay && next != m.options && !m.options.onlySwapsTo(next)
}

// Change puts other options in force, which starts a new round. The exception is a
// change of Play Colour while First Move is fixed, which only swaps the sides.
func (m *Match) Change(next Options) {
	old := m.options
	if m.ChangeEndsRound(next) {
		m.EndRound()
	}
	m.options = next
	switch {
	case next == old:
	case old.onlySwapsTo(next) && m.game.live:
		if next.PlayColour != Random {
			m.game.yours = next.PlayColour
		}
	case old.onlySwapsTo(next) && m.round.Games > 0:
		// The finished game stays as it was counted.
	case !m.game.live:
		m.round, m.game = Round{}, Game{yours: next.PlayColour}
	case next.PlayColour != old.PlayColour || next.FirstMove != old.FirstMove:
		m.NextGame() // nobody has moved, and the colours were picked under the old options
	}
}
