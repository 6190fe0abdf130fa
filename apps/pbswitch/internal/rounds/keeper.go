// Package rounds keeps P.B.Switch's unfinished rounds in a saved file, which
// several copies of the program may share.
//
// Each round in the file has a ticket number, and belongs to the copy that holds that
// ticket. Resuming a round gives it a new ticket, so a copy that was still playing it
// finds its ticket gone. Only one copy can then take the round to the Champions Table.
package rounds

import (
	"errors"
	"math/rand/v2"

	"github.com/lorraine/lorraine/apps/pbswitch/internal/match"
	"github.com/lorraine/lorraine/apps/saved"
)

// ErrTaken is the error of a round that another copy has resumed.
var ErrTaken = errors.New("another copy of P.B.Switch has resumed this round")

// A Round is all that is needed to resume a round exactly.
type Round struct {
	match.Record
	Chance rand.PCG // the generator that deals its later games

	ticket int
}

// A Keeper saves one copy's round. Writes that fail are retried by Save.
type Keeper struct {
	disk saved.Disk
	file saved.File[contents]

	ticket  int    // of this copy's round, or 0 while that is not in the file
	taken   bool   // by another copy, so that it is no longer saved
	unsaved *Round // the round's latest state, or nil if the file has it
	cleared []int  // the tickets of ended rounds that are still in the file
	waiting int
}

// NewKeeper returns a keeper that knows of no round until it has read.
func NewKeeper(disk saved.Disk) *Keeper { return &Keeper{disk: disk, file: file().Cached()} }

// Waiting returns how many other rounds the file had when it was last seen.
func (k *Keeper) Waiting() int { return k.waiting }

// Read counts the rounds that are waiting in the file.
func (k *Keeper) Read() error {
	s, _, err := k.file.Load(k.disk)
	k.countWaiting(s)
	return err
}

func (k *Keeper) countWaiting(s contents) {
	k.waiting = len(s.without(k.ticket).without(k.cleared...).rounds)
}

// Keep saves the state of the round. If another copy has resumed it, Keep returns
// ErrTaken once, and then does nothing until Clear.
func (k *Keeper) Keep(r Round) error {
	if !k.taken {
		k.unsaved = &r
	}
	return k.Save()
}

// Save writes any changes that are still unsaved.
func (k *Keeper) Save() error {
	if k.unsaved == nil && k.cleared == nil {
		return nil
	}
	ticket, taken := k.ticket, false
	stored, err := k.file.Update(k.disk, func(s contents) contents {
		s, taken = s.without(k.cleared...), k.unsaved != nil && s.removed(k.ticket)
		if k.unsaved != nil && !taken {
			s, ticket = s.with(*k.unsaved, k.ticket)
		}
		return s
	})
	if err != nil {
		return err
	}
	k.ticket, k.unsaved, k.cleared = ticket, nil, nil
	k.countWaiting(stored)
	if taken {
		k.ticket, k.taken = 0, true
		return ErrTaken
	}
	return nil
}

// Clear removes an ended round from the file. It returns ErrTaken if it finds only now
// that another copy has resumed the round.
func (k *Keeper) Clear() error {
	ticket, taken := k.ticket, false
	k.ticket, k.taken, k.unsaved = 0, false, nil
	if ticket == 0 {
		return nil
	}
	stored, err := k.file.Update(k.disk, func(s contents) contents {
		taken = s.removed(ticket)
		return s.without(ticket)
	})
	if err != nil {
		k.cleared = append(k.cleared, ticket)
		return err
	}
	k.countWaiting(stored)
	if taken {
		return ErrTaken
	}
	return nil
}

// Resume takes over the round that was played last, if any is waiting. This copy
// must have no round of its own.
func (k *Keeper) Resume() (r Round, found bool, err error) {
	if err := k.Read(); err != nil || k.waiting == 0 {
		return r, false, err
	}
	ticket := 0
	stored, err := k.file.Update(k.disk, func(s contents) contents {
		s = s.without(k.cleared...)
		if len(s.rounds) > 0 {
			r = s.rounds[0]
			s, ticket = s.without(r.ticket).with(r, 0)
		}
		return s
	})
	if err != nil {
		return r, false, err
	}
	k.ticket, k.cleared = ticket, nil
	k.countWaiting(stored)
	return r, ticket != 0, nil
}
