package dice

import (
	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dice/player"
	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/intuition/exec"
)

// commands name the window's buttons, and are what DiceCommand sends.
var commands = []string{"play", "stop", "continue", "new", "quit"}

// A performer is what the window and CLIDice have in common.
type performer struct {
	composer *waltz.Composer
	player   *player.Player
}

func newPerformer(p *apps.Process) performer {
	f := performer{composer: waltz.NewComposer(p.Seed)}
	f.player = player.New(p.Audio, f.composer.Compose(), player.Options{})
	p.AtExit(f.player.Close)
	return f
}

func (f performer) obey(command string) (quit bool) {
	switch command {
	case "play":
		f.player.Play()
	case "stop":
		f.player.Stop()
	case "continue":
		f.player.Continue()
	case "new":
		f.player.Load(f.composer.Compose())
	}
	return command == "quit"
}

// nextUpdate is when the player needs its task again: never, while it is idle.
func (f performer) nextUpdate(t *exec.Task) exec.Timer {
	if f.player.Idle() {
		return exec.Timer{}
	}
	return t.After(1)
}
