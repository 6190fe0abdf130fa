package match

import (
	"fmt"
	"iter"
	"strings"

	"github.com/lorraine/lorraine/apps/pbswitch/othello"
)

// A Deal is the random choices made at the start of a game.
type Deal struct {
	Seed         uint64 // of the computer's play
	Yours, First Colour
}

func (d Deal) start() Game {
	return Game{position: othello.Start(), live: true, seed: d.Seed, yours: d.Yours, first: d.First}
}

// Replay returns the game after some moves, passes among them.
func (d Deal) Replay(moves ...othello.Square) (Game, error) {
	g := d.start()
	for i, sq := range moves {
		if _, err := g.play(sq); err != nil {
			return g, fmt.Errorf("move %d, %v: %w", i+1, sq, err)
		}
	}
	return g, nil
}

// Deal returns how the game started, with the sides as they are now.
func (g Game) Deal() Deal { return Deal{g.seed, g.yours, g.first} }

// History yields each move that has been made, and the game after it.
func (g Game) History() iter.Seq2[Move, Game] {
	return func(yield func(Move, Game) bool) {
		then := g.Deal().start()
		for _, sq := range g.moves {
			move, _ := then.play(sq) // it was legal the first time
			if !yield(move, then) {
				return
			}
		}
	}
}

// Transcript returns the moves as Othello players write them, with no passes: f5d6c3.
func (g Game) Transcript() string {
	var text strings.Builder
	for _, sq := range g.moves {
		if sq != othello.Pass {
			text.WriteString(sq.String())
		}
	}
	return text.String()
}

// A Record is the whole state of a match, except its random generator.
type Record struct {
	Options Options
	Round   Round
	Game    Game
}

// Record returns the match as it stands.
func (m *Match) Record() Record { return Record{m.options, m.round, m.game} }

// Restore puts the match back as it stood.
func (m *Match) Restore(r Record) {
	m.options, m.round, m.game = r.Options, r.Round, r.Game
	if r.Round.Final {
		m.EndRound()
	}
}

// Check returns an error if play could not have led to the round's count and total.
func (r Record) Check() error {
	games, total := r.Round.Games, r.Round.Total
	if r.Game.position.Over() {
		games, total = games-1, total-r.Game.Margin()
	}
	if most := r.Options.Games(); r.Round.Games > most || r.Round.Games == most && !r.Round.Final {
		return fmt.Errorf("a round of level %d ends after %d games", r.Options.Level, most)
	}
	if max(total, -total) > 64*games {
		return fmt.Errorf("a total of %d does not fit %d games", r.Round.Total, r.Round.Games)
	}
	return nil
}
