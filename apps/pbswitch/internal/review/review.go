// Package review goes through a game of P.B.Switch, and has the solver judge
// its ending. It draws nothing.
package review

import (
	"context"
	"fmt"
	"slices"

	"github.com/lorraine/lorraine/apps/pbswitch/internal/match"
	"github.com/lorraine/lorraine/apps/pbswitch/othello"
)

// solvedFrom is the number of empty squares from which the solver judges.
const solvedFrom = 16

// A Step is a move, and the game after it and any pass that followed.
type Step struct {
	Move match.Move
	Game match.Game

	Solved bool
	Lead   int            // your lead at the end, if both sides play their best from here
	Best   othello.Square // the next move of such play
}

// A Review has a step for the start, and one for each button that was pressed.
type Review []Step

// New returns the review of a game, with nothing solved yet.
func New(game match.Game) Review {
	start, _ := game.Deal().Replay() // no move, so no error
	r := Review{{Game: start}}
	for move, after := range game.History() {
		if move.Square != othello.Pass {
			r = append(r, Step{Move: move})
		}
		r[len(r)-1].Game = after
	}
	return r
}

func (s Step) inEnding() bool { return s.Game.Position().Empty().Len() <= solvedFrom }

// Work estimates the nodes that Solve will search.
func (r Review) Work() (nodes int) {
	for _, s := range r {
		if s.inEnding() {
			nodes += s.Game.Work(othello.Strong)
		}
	}
	return nodes
}

// Solve returns the review with its ending solved. It may run on any goroutine.
func (r Review) Solve() Review {
	r = slices.Clone(r)
	for i, s := range r {
		if !s.inEnding() {
			continue
		}
		p := s.Game.Position()
		solution, _ := othello.Solve(context.Background(), p) // fails only when cancelled
		r[i].Solved, r[i].Lead, r[i].Best = true, solution.Score, solution.Move
		if p.Discs(p.Turn()) != s.Game.Buttons(match.You) {
			r[i].Lead = -solution.Score
		}
	}
	return r
}

// Loss returns how many buttons of the final lead a step's move gave away.
func (r Review) Loss(step int) int {
	if step == 0 || !r[step-1].Solved {
		return 0
	}
	change := r[step].Lead - r[step-1].Lead
	return max(change, -change)
}

// NextError returns the next step that has a Loss, wrapping round at the end, or the
// same step if there is no other.
func (r Review) NextError(step int) int {
	for i := range r {
		if next := (step + 1 + i) % len(r); r.Loss(next) > 0 {
			return next
		}
	}
	return step
}

// Verdict returns the solver's judgement of a step, as text. For a step before the
// ending, it summarizes the ending.
func (r Review) Verdict(step int) string {
	switch s := r[step]; {
	case r.Loss(step) > 0:
		return fmt.Sprintf("That lost %d; %v was best. Now: %s.", r.Loss(step), r[step-1].Best, outcome(s.Lead))
	case s.Game.Position().Over():
		return "The result: " + outcome(s.Game.Margin()) + "."
	case s.Solved && r[step-1].Solved:
		return "A best move. With best play: " + outcome(s.Lead) + "."
	case s.Solved:
		return "The ending. With best play: " + outcome(s.Lead) + "."
	}
	first := slices.IndexFunc(r, func(s Step) bool { return s.Solved })
	if first < 0 {
		return "The game ended too soon for the solver."
	}
	errors := map[match.Side]int{}
	for i, s := range r {
		errors[s.Move.By] += min(r.Loss(i), 1)
	}
	return fmt.Sprintf("Best ending: %s. Errors: You %d, Me %d", outcome(r[first].Lead), errors[match.You], errors[match.Me])
}

func outcome(lead int) string {
	switch {
	case lead > 0:
		return fmt.Sprint("You by ", lead)
	case lead < 0:
		return fmt.Sprint("Me by ", -lead)
	}
	return "a draw"
}
