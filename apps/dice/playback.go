package dice

import (
	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dice/player"
	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/intuition/exec"
)

// commands name the window's buttons, and are what DiceCommand sends.
var commands = []string{"play", "stop", "continue", "new", "quit"}

// A playback is the composer and the player, as both the window and CLIDice use them.
type playback struct {
	composer *waltz.Composer
	player   *player.Player
}

func newPlayback(p *apps.Process) playback {
	pb := playback{composer: waltz.NewComposer(p.Seed)}
	pb.player = player.New(p.Audio, pb.composer.Compose(), player.Options{})
	p.AtExit(pb.player.Close)
	return pb
}

func (pb playback) runCommand(command string) (quit bool) {
	switch command {
	case "play":
		pb.player.Play()
	case "stop":
		pb.player.Stop()
	case "continue":
		pb.player.Continue()
	case "new":
		pb.player.Load(pb.composer.Compose())
	}
	return command == "quit"
}

// nextUpdate returns a timer for the player's next Update. It never fires if the player is idle.
func (pb playback) nextUpdate(t *exec.Task) exec.Timer {
	if pb.player.Idle() {
		return exec.Timer{}
	}
	return t.After(1)
}
