package pbswitch

import (
	"github.com/lorraine/lorraine/apps/pbswitch/internal/console"
	"github.com/lorraine/lorraine/apps/pbswitch/internal/match"
)

// state is the program's entry in a dump.
type state struct {
	Board      string `json:"board"`
	Turn       string `json:"turn"`
	Colour     int    `json:"colour"`
	Level      int    `json:"level"`
	Games      int    `json:"games"`
	Total      int    `json:"total"`
	Eligible   bool   `json:"eligible"`
	Requester  string `json:"requester"`
	Said       string `json:"said"`
	Message    string `json:"message"`
	Transcript string `json:"transcript"`
	Waiting    int    `json:"waiting"`
}

func (a *app) state() state {
	game, round, options := a.match.Game(), a.match.Round(), a.match.Options()
	var board [console.Buttons]byte
	for sq := range console.EveryButton.All() {
		board[sq] = "-YM"[game.Owner(sq)]
	}
	return state{
		Board: string(board[:]), Turn: game.Turn().String(), Colour: int(game.Colour(match.You)),
		Level: int(options.Level), Games: round.Games, Total: round.Total, Eligible: a.match.Eligible(),
		Requester: a.requester, Said: a.voice.said, Message: a.message,
		Transcript: game.Transcript(), Waiting: a.keeper.Waiting(),
	}
}
