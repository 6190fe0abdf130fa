package pbswitch

import (
	"cmp"
	"strconv"

	"github.com/lorraine/lorraine/apps/pbswitch/internal/match"
	"github.com/lorraine/lorraine/apps/pbswitch/othello"
	"github.com/lorraine/lorraine/apps/saved"
)

// switches are the menu options that have no bearing on a round.
type switches struct {
	levelDisplay, conversation, keyboard, markMoves bool
}

// A setup is every option of the menus.
type setup struct {
	match.Options
	switches
}

func setupFile() saved.File[setup] {
	return saved.File[setup]{
		Name: "PBSwitchSetup.def", Kind: "PBSwitchSetup", Version: 2,
		Comment: "Written by Save Menu Set-up.",
		Default: func() setup { return setup{match.Options{Level: othello.Frivolous}, switches{keyboard: true}} },
		Parse:   (*setup).parse, Print: setup.entries, Oldest: setup.version,
	}
}

// version is 2 only while Mark Moves is on.
func (s setup) version() int {
	if s.markMoves {
		return 2
	}
	return 1
}

func (s setup) entries() [][]string {
	entries := [][]string{
		{"opponent", s.Opponent()},
		{"level", strconv.Itoa(int(s.Level))},
		{"play-colour", s.PlayColour.Word()},
		{"first-move", s.FirstMove.Word()},
		{"level-display", saved.OnOff(s.levelDisplay)},
		{"conversation", saved.OnOff(s.conversation)},
		{"keyboard", saved.OnOff(s.keyboard)},
	}
	if s.markMoves {
		entries = append(entries, []string{"mark-moves", saved.OnOff(true)})
	}
	return entries
}

func (s *setup) parse(e saved.Entry) (err error) {
	var n int
	switch e.Key {
	case "opponent":
		n, err = e.Choice(0, "computer", "human")
		s.Human = n == 1
	case "level":
		n, err = e.Int(0, int(othello.Frivolous), int(othello.Strong))
		s.Level = othello.Level(n)
	case "play-colour":
		n, err = e.Choice(0, match.ColourWords...)
		s.PlayColour = match.Colours[n]
	case "first-move":
		n, err = e.Choice(0, match.ColourWords...)
		s.FirstMove = match.Colours[n]
	case "level-display":
		s.levelDisplay, err = e.Switch(0)
	case "conversation":
		s.conversation, err = e.Switch(0)
	case "keyboard":
		s.keyboard, err = e.Switch(0)
	case "mark-moves":
		s.markMoves, err = e.Switch(0)
	default:
		err = e.Unknown()
	}
	return cmp.Or(err, e.Want(1))
}

func (a *app) saveSetup() {
	file := a.setupFile
	if err := file.Save(a.Disk, setup{a.match.Options(), a.switches}); err != nil {
		a.show("The menu set-up is not saved.")
		a.reportFileError(err, "The options last until you quit.")
		return
	}
	a.show("Menu set-up saved in " + file.Name + ".")
}
