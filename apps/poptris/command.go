package poptris

import (
	"github.com/lorraine/lorraine/apps/poptris/internal/rules"
	"github.com/lorraine/lorraine/apps/poptris/internal/store"
)

// A command is something that the user can ask for, by a key or by the gadget of that name.
type command string

const (
	moveLeft    command = "Left"
	moveRight   command = "Right"
	rotate      command = "Rotate"
	drop        command = "Drop"
	softDrop    command = "Soft drop"
	toggleNext  command = "Next"
	toggleStats command = "Stats"
	pause       command = "Pause"
	showBest    command = "Best"
	showHelp    command = "Help"
	showOptions command = "Options"
	restart     command = "Restart"
	bringBack   command = "Bring back"
	typeName    command = "Type name"
	demo        command = "Demo"
	hide        command = "Hide"
	quit        command = "Quit"

	// These have only gadgets.
	closeBox command = "Close"
	dragBar  command = "Drag"
	titleBar command = title // a script may drag any window by its title
	wellArea command = "Well"
	cover    command = "Dialog" // keeps clicks from the buttons beneath
	accept   command = "OK"
	cancel   command = "Cancel"
	resume   command = "Resume"
)

// moves are the commands that work the falling piece.
var moves = map[command]func(*rules.Game) rules.Events{
	moveLeft:  (*rules.Game).Left,
	moveRight: (*rules.Game).Right,
	rotate:    (*rules.Game).Rotate,
	drop:      (*rules.Game).Drop,
	softDrop:  (*rules.Game).SoftDrop,
}

func (u *popUp) do(c command) {
	if move := moves[c]; move != nil {
		if u.playing() {
			u.handleEvents(move(u.game))
		}
		return
	}
	u.dirty = true
	switch c {
	case toggleNext:
		on := !u.files.Settings().Next
		u.files.Change(func(s *store.Settings) { s.Next = on })
	case toggleStats:
		on := !u.files.Settings().Stats
		u.files.Change(func(s *store.Settings) { s.Stats = on })
	case pause:
		u.setPaused(!u.paused)
	case showBest:
		u.open(bestDialog{})
	case showHelp:
		u.open(helpDialog{})
	case showOptions:
		u.open(&optionsDialog{draft: u.files.Settings()})
	case restart:
		_ = u.saveGame() // run shows any error
		u.start()
	case demo:
		_ = u.saveGame() // likewise
		u.startDemo()
	case bringBack:
		u.bringBack()
		u.setPaused(u.paused)
	case typeName:
		u.askName()
	case hide:
		u.leaving = true
	case quit, closeBox:
		// If the score cannot be saved, the pop-up stays open to show the error.
		u.saveName()
		u.recordScore()
		u.quit = u.files.Save() == nil
		u.leaving, u.dialog = u.quit, nil
	}
}
