package pbswitch

import (
	"errors"
	"fmt"

	"github.com/lorraine/lorraine/apps/pbswitch/internal/banter"
	"github.com/lorraine/lorraine/apps/pbswitch/internal/clicks"
	"github.com/lorraine/lorraine/apps/pbswitch/internal/match"
	"github.com/lorraine/lorraine/apps/pbswitch/othello"
	"github.com/lorraine/lorraine/intuition/exec"
	"github.com/lorraine/lorraine/paula/audio"
)

const (
	// The computer waits long enough for its move to be seen apart from yours, and
	// longer for a big search, so that a slow host can finish it in time.
	thinkFields   = 18
	nodesPerField = 150_000
)

// press acts on a button of the board, or on Pass.
func (a *app) press(sq othello.Square) {
	move, err := a.match.Play(sq)
	switch {
	case err == nil:
		a.showMove(move)
		a.computerMove()
	case errors.Is(err, match.ErrHasMoves):
		a.sound(clicks.Key())
		a.show(a.countMoves())
	case errors.Is(err, match.ErrNoGame):
		a.sound(clicks.Thud())
		a.show("No game is on. " + a.howToStart())
	default:
		a.sound(clicks.Thud())
		a.show(a.refusalMessage(err))
		a.remark(banter.Illegal)
	}
}

// computerMove makes the computer's move, if it is to move.
func (a *app) computerMove() {
	if !a.match.ComputersTurn() {
		return
	}
	a.show("Thinking...")
	sq := a.choose(a.match.Options().Level)
	a.animatePress(sq)
	move, err := a.match.Play(sq)
	if err != nil {
		a.check(fmt.Errorf("the computer chose %v: %w", sq, err))
		return
	}
	a.showMove(move)
}

// choose returns the move that a level makes for the side to move.
func (a *app) choose(level othello.Level) othello.Square {
	game := a.match.Game()
	return think(a, game.Work(level), func() othello.Square { return game.Choose(level) })
}

// think runs a search of at most so many nodes on another goroutine, and waits for it
// without reading messages.
func think[R any](a *app, nodes int, search func() R) R {
	a.busy = true
	defer func() { a.busy = false }()
	return exec.Go(a.Task, thinkFields+nodes/nodesPerField, search).Result()
}

// showMove lets the user see and hear a move that has been made, and what comes of it.
func (a *app) showMove(move match.Move) {
	a.saveRound()
	a.animate(move)
	a.remark(banter.OnMove(a.match.Options(), move, a.match.Game()))
	a.show(a.commentary(move))
	if a.match.Round().Final {
		a.pause(resultFields)
		a.closeRound()
	}
}

func (a *app) sound(w audio.Write) { a.check(a.PlayEffect(w)) }
