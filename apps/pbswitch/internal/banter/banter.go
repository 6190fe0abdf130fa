// Package banter chooses what P.B.Switch says when Conversation is on. It
// neither draws nor speaks.
package banter

import (
	"math/rand/v2"

	"github.com/lorraine/lorraine/apps/pbswitch/internal/match"
	"github.com/lorraine/lorraine/apps/pbswitch/othello"
)

// An Occasion is something to remark on.
type Occasion int

// The occasions. The computer takes sides in its own games, and only watches
// those of two players.
const (
	None Occasion = iota
	Hello
	Start
	Illegal
	Draw
	Champion

	MyCorner
	YourCorner
	MySwing
	YourSwing
	MyPass
	YourPass
	MyWin
	YourWin

	TheirStart
	TheirCorner
	TheirSwing
	TheirPass
	TheirWin

	occasions
)

const (
	corners    othello.Set = 1<<0 | 1<<7 | 1<<56 | 1<<63
	swingFlips             = 6 // flips that make a move a big one
)

// OnStart returns the occasion of a new game.
func OnStart(o match.Options) Occasion {
	if o.Human {
		return TheirStart
	}
	return Start
}

// OnMove returns the occasion of a move, given the game after it. Most have None.
func OnMove(o match.Options, move match.Move, after match.Game) Occasion {
	of := func(side match.Side, mine, yours, theirs Occasion) Occasion {
		switch {
		case o.Human:
			return theirs
		case side == match.Me:
			return mine
		}
		return yours
	}
	over := after.Turn() == match.Nobody
	switch {
	case over && after.Margin() == 0:
		return Draw
	case over:
		return of(after.Leader(), MyWin, YourWin, TheirWin)
	case move.Square == othello.Pass:
		return of(move.By, MyPass, YourPass, TheirPass)
	case corners.Has(move.Square):
		return of(move.By, MyCorner, YourCorner, TheirCorner)
	case move.Flips.Len() >= swingFlips:
		return of(move.By, MySwing, YourSwing, TheirSwing)
	}
	return None
}

// A Talker picks remarks, and does not soon repeat itself.
type Talker struct {
	rng    *rand.Rand
	queues [occasions][]string // each occasion's remarks, the latest used last
}

// New returns a talker whose picks depend only on the seed.
func New(seed uint64) *Talker { return &Talker{rng: rand.New(rand.NewPCG(seed, 0))} }

// Remark returns a sentence or two of English, or nothing for None. A remark is not
// repeated until all but one of the others for its occasion have been used.
func (t *Talker) Remark(o Occasion) string {
	if o == None {
		return ""
	}
	if t.queues[o] == nil {
		for _, i := range t.rng.Perm(len(remarks[o])) {
			t.queues[o] = append(t.queues[o], remarks[o][i])
		}
	}
	queue, pick := t.queues[o], t.rng.IntN(2)
	remark := queue[pick]
	copy(queue[pick:], queue[pick+1:])
	queue[len(queue)-1] = remark
	return remark
}
