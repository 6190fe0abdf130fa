// Package dice is a port of Marzio De Biasi's Musical Dice Game, made from its
// manual: a window with five buttons that composes and plays waltzes. It also
// shows the throws and the bar that is being played.
package dice

import (
	"strings"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dice/internal/staff"
	"github.com/lorraine/lorraine/apps/dice/player"
	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/exec"
	"github.com/lorraine/lorraine/intuition/gfx"
	romsfree "github.com/lorraine/lorraine/roms-free"
)

const name, title = "dice", "Musical Dice Game"

// Options choose how the waltzes sound. The zero value is ready to use.
type Options struct {
	Tempo      waltz.Tempo        // 0 for the default
	Instrument *player.Instrument // nil for the fortepiano
}

// Program returns the game. Its waltzes follow from the machine's seed.
func Program(options Options) apps.Program {
	return apps.Program{Name: name, Title: "Dice Game", Icon: romsfree.DiceIcon, Main: options.run}
}

type game struct {
	composer *waltz.Composer
	player   *player.Player
	window   *intuition.Window
}

func (o Options) run(p *apps.Process) (err error) {
	g := game{composer: waltz.NewComposer(p.Seed)}
	g.player = player.New(p.Audio, g.composer.Compose(), player.Options{Tempo: o.Tempo, Instrument: o.Instrument})
	p.AtExit(g.player.Close)
	apps.Report(p, name, g.player.State)
	if g.window, err = openWindow(p); err != nil {
		return err
	}

	shown := g.view()
	shown.draw(g.window)
	for {
		var nextField exec.Timer // never, while there is nothing to play
		if !g.player.Idle() {
			nextField = p.After(1)
		}
		p.Wait(g.window.Port, nextField)
		for m, ok := g.window.Port.Get(); ok; m, ok = g.window.Port.Get() {
			if m.Class == intuition.RefreshWindow {
				shown.draw(g.window)
			} else if quit := g.obey(g.window.Shortcut(m)); quit {
				return nil
			}
		}
		g.player.Update()
		now := g.view()
		now.drawSince(shown, g.window)
		shown = now
	}
}

func openWindow(p *apps.Process) (*intuition.Window, error) {
	labels := []string{"PLAY", "STOP", "CONTINUE", "NEW", "QUIT"}
	var buttons []*intuition.Gadget
	pitch := (contentWidth + marginX) / len(labels)
	for i, label := range labels {
		buttons = append(buttons, &intuition.Gadget{
			Name: strings.ToLower(label), Label: "_" + label,
			Box: gfx.Box(contentLeft+i*pitch, buttonTop, pitch-marginX, buttonHeight),
		})
	}
	desk := p.Intuition.Workbench().Bounds()
	desk.Min.Y += intuition.BorderTop
	return p.OpenWindow(intuition.NewWindow{
		Title:       title,
		ScreenTitle: "Musikalisches Würfelspiel, attributed to W. A. Mozart",
		Box:         gfx.Centre(windowSize, desk),
		Flags:       intuition.CloseGadget | intuition.DragBar | intuition.DepthGadget | intuition.Activate,
		IDCMP:       intuition.GadgetUp | intuition.VanillaKey | intuition.CloseWindow | intuition.RefreshWindow,
		Gadgets:     buttons,
	})
}

func (g *game) obey(m intuition.Message) (quit bool) {
	if m.Class != intuition.GadgetUp {
		return m.Class == intuition.CloseWindow
	}
	switch m.Gadget.Name {
	case "play":
		g.player.Play()
	case "stop":
		g.player.Stop()
	case "continue":
		g.player.Continue()
	case "new":
		g.player.Load(g.composer.Compose())
	}
	return m.Gadget.Name == "quit"
}

func (g *game) view() view {
	place, into := g.player.Position()
	v := view{waltz: g.player.Waltz(), place: place, now: staff.Silent}
	if g.player.Playing() {
		v.now = into - into%waltz.Sixteenth
	}
	return v
}
