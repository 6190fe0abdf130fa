package rounds

import (
	"cmp"
	"encoding/hex"
	"errors"
	"slices"
	"strconv"

	"github.com/lorraine/lorraine/apps/pbswitch/internal/match"
	"github.com/lorraine/lorraine/apps/pbswitch/othello"
	"github.com/lorraine/lorraine/apps/saved"
)

// FileName is the name of the saved file.
const FileName = "PBSwitchRound.sav"

const (
	maxRounds = 16
	maxTicket = 1_000_000_000
)

// contents is what the file holds.
type contents struct {
	issued int     // the last ticket
	rounds []Round // the one that was played last is first
}

func (s contents) has(ticket int) bool {
	return slices.ContainsFunc(s.rounds, func(r Round) bool { return r.ticket == ticket })
}

// removed reports whether a ticket was issued from this file and is no longer in it. A
// ticket from an earlier file, which the user has deleted, does not count.
func (s contents) removed(ticket int) bool {
	return ticket != 0 && ticket <= s.issued && !s.has(ticket)
}

func (s contents) without(tickets ...int) contents {
	s.rounds = slices.DeleteFunc(slices.Clone(s.rounds), func(r Round) bool { return slices.Contains(tickets, r.ticket) })
	return s
}

// with puts a round first, replacing the round that has ticket. If there is none, it
// issues a new ticket. It returns the round's ticket.
func (s contents) with(r Round, ticket int) (contents, int) {
	if !s.has(ticket) {
		s.issued = s.issued%maxTicket + 1
		ticket = s.issued
	}
	s, r.ticket = s.without(ticket).withRoom(), ticket
	s.rounds = slices.Insert(s.rounds, 0, r)
	return s, ticket
}

// withRoom makes room for a round if need be, by dropping the oldest of those with the fewest games.
func (s contents) withRoom() contents {
	if len(s.rounds) < maxRounds {
		return s
	}
	return s.without(slices.MinFunc(s.rounds, func(a, b Round) int {
		return cmp.Or(cmp.Compare(a.Round.Games, b.Round.Games), cmp.Compare(a.ticket, b.ticket))
	}).ticket)
}

func file() saved.File[contents] {
	return saved.File[contents]{
		Name: FileName, Kind: "PBSwitchRound", Version: 1,
		Comment: "round TICKET OPPONENT LEVEL PLAY-COLOUR FIRST-MOVE GAMES TOTAL FORFEIT ENDED CHANCE SEED YOURS FIRST MOVE...",
		Default: func() contents { return contents{} }, Parse: (*contents).parse, Print: contents.entries,
	}
}

func (s contents) entries() [][]string {
	entries := [][]string{{"issued", strconv.Itoa(s.issued)}}
	for _, r := range s.rounds {
		o, deal := r.Options, r.Game.Deal()
		chance, _ := r.Chance.MarshalBinary() // it cannot fail
		entry := []string{
			"round", strconv.Itoa(r.ticket), o.Opponent(), strconv.Itoa(int(o.Level)), o.PlayColour.Word(), o.FirstMove.Word(),
			strconv.Itoa(r.Round.Games), strconv.Itoa(r.Round.Total), saved.OnOff(r.Round.Forfeit), saved.OnOff(r.Round.Final),
			hex.EncodeToString(chance), strconv.FormatUint(deal.Seed, 16), deal.Yours.Word(), deal.First.Word(),
		}
		for move := range r.Game.History() {
			entry = append(entry, move.Square.String())
		}
		entries = append(entries, entry)
	}
	return entries
}

func (s *contents) parse(e saved.Entry) error {
	switch e.Key {
	case "issued":
		issued, err := e.Int(0, 0, maxTicket)
		s.issued = max(s.issued, issued)
		return cmp.Or(err, e.Want(1))
	case "round":
		r, err := parseRound(e)
		*s = s.without(r.ticket).withRoom()
		s.issued, s.rounds = max(s.issued, r.ticket), append(s.rounds, r)
		return err
	}
	return e.Unknown()
}

func parseRound(e saved.Entry) (r Round, err error) {
	checked := func(n int, wordErr error) int {
		err = cmp.Or(err, wordErr)
		return n
	}
	colour := func(i, from int) match.Colour {
		return match.Colours[from+checked(e.Choice(i, match.ColourWords[from:]...))]
	}
	r.ticket = checked(e.Int(0, 1, maxTicket))
	r.Options = match.Options{
		Human: checked(e.Choice(1, "computer", "human")) == 1, Level: othello.Level(checked(e.Int(2, 1, 3))),
		PlayColour: colour(3, 0), FirstMove: colour(4, 0),
	}
	r.Round = match.Round{
		Games: checked(e.Int(5, 0, 40)), Total: checked(e.Int(6, -40*64, 40*64)),
		Forfeit: checked(e.Choice(7, "off", "on")) == 1, Final: checked(e.Choice(8, "off", "on")) == 1,
	}
	r.Round.UnderWay = !r.Round.Final
	deal := match.Deal{Yours: colour(11, 1), First: colour(12, 1)}
	if err != nil {
		return r, err
	}
	chance, errChance := hex.DecodeString(e.Words[9])
	deal.Seed, err = strconv.ParseUint(e.Words[10], 16, 64)
	if cmp.Or(err, errChance, r.Chance.UnmarshalBinary(chance)) != nil {
		return r, errors.New("the round's chance or seed is not as it was written")
	}
	moves := make([]othello.Square, len(e.Words[13:]))
	for i, name := range e.Words[13:] {
		moves[i], err = othello.ParseSquare(name)
		if err != nil {
			return r, err
		}
	}
	r.Game, err = deal.Replay(moves...)
	return r, cmp.Or(err, r.Check())
}
