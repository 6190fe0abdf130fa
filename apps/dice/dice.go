// Package dice is a port of Marzio De Biasi's Musical Dice Game, made from its
// manual: a window with five buttons that composes and plays waltzes, and the
// commands CLIDice and DiceCommand. It also shows the throws and the music, and
// lets the user change them.
package dice

import (
	"cmp"
	_ "embed"
	"fmt"
	"image"
	"slices"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/asl"
	"github.com/lorraine/lorraine/apps/dice/internal/staff"
	"github.com/lorraine/lorraine/apps/dice/player"
	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/exec"
	romsfree "github.com/lorraine/lorraine/roms-free"
)

const name, title = "dice", "Musical Dice Game"

//go:embed dice.guide
var guide string

// Options choose how the game begins. The zero value is ready to use.
type Options struct {
	Tempo      waltz.Tempo        // 0 for the saved one, or the default
	Instrument *player.Instrument // nil for the saved one, or the fortepiano
	Waltz      waltz.Waltz        // the first; zero to compose it
}

// Program returns the game. Its waltzes follow from the machine's seed.
func Program(options Options) apps.Program {
	return apps.Program{
		Name: name, Title: "Dice Game", Icon: romsfree.DiceIcon, ColorIcon: romsfree.DiceColorIcon,
		Guide: guide, TakesFiles: true, Main: options.run,
	}
}

// Files returns the names of the files that the game saves.
func Files() []string { return []string{settingsFile().Name} }

// Score engraves a waltz on a page of A4, at ten pixels to the millimetre.
func Score(w waltz.Waltz, tempo waltz.Tempo) *image.Gray {
	return staff.Page(w, cmp.Or(tempo, waltz.DefaultTempo))
}

type game struct {
	*apps.Process
	playback
	music  player.Options // the player's current options
	sample string         // the file of the instrument, if it came from one

	port    exec.Port[intuition.Message] // of both windows
	window  *intuition.Window
	buttons []*intuition.Gadget
	layout  layout
	score   *scoreWindow // nil while closed
	shown   view
	menus   menus

	waltzes, samples asl.FileRequester
	quitting         bool
}

func (o Options) run(p *apps.Process) error {
	args, err := p.ReadArgs("FILES/M")
	if err != nil {
		return err
	}
	for _, path := range args.List("FILES") {
		info, err := p.DOS.Stat(path)
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		p.Files.Put(info.Path)
	}
	return o.play(p)
}

func (o Options) play(p *apps.Process) error {
	g := &game{
		Process: p, playback: newPlayback(p),
		waltzes: asl.FileRequester{Drawer: "Home:"}, samples: asl.FileRequester{Drawer: "Home:"},
	}
	if o.Waltz != (waltz.Waltz{}) {
		g.player.Load(o.Waltz)
	}
	apps.Report(p, name, g.player.State)
	g.makeMenus()
	if err := g.openWindow(p.Running(apps.Program{Name: "workbench"})); err != nil {
		return err
	}
	p.Spawn(g.playAndDraw)
	err := g.showError(g.loadSettings(o))
	for err == nil && !g.quitting {
		g.updateMenus()
		if m, ok := g.port.Get(); ok {
			err = g.handle(m)
		} else if path, ok := p.Files.Get(); ok {
			err = g.showError(g.open(path))
		} else {
			p.Wait(&g.port, &p.Files, p.Break)
			g.quitting = p.Break.Ready()
		}
	}
	return err
}

// playAndDraw plays the music and keeps the windows drawn. It is a task of its own,
// so that both go on while a requester waits for its answer.
func (g *game) playAndDraw(t *exec.Task) error {
	changed := exec.When(func() bool { return g.view() != g.shown || g.port.Count(needsDrawing) > 0 })
	for {
		for m, ok := g.port.GetIf(needsDrawing); ok; m, ok = g.port.GetIf(needsDrawing) {
			g.redraw(m)
		}
		g.player.Update()
		g.show(g.view())
		t.Wait(g.nextUpdate(t), changed)
	}
}

func (g *game) handle(m intuition.Message) error {
	m = g.window.Shortcut(m)
	switch {
	case needsDrawing(m):
		g.redraw(m)
	case m.Class == intuition.MenuPick:
		return g.pick(m.Picks)
	case m.Class == intuition.RawKey || m.Class == intuition.VanillaKey:
		g.key(m)
	case slices.Contains(g.buttons, m.Gadget):
		g.quitting = g.runCommand(m.Gadget.Name)
	case m.Window != g.window:
		return g.handleScore(m)
	case m.Class == intuition.CloseWindow:
		g.quitting = true
	default:
		g.mouse(m)
	}
	return nil
}

// showError shows the user a problem, if there is one.
func (g *game) showError(problem error) error {
	if problem == nil {
		return nil
	}
	_, err := g.activeWindow().SystemRequest(intuition.Question{Title: title, Text: problem.Error()})
	return err
}

func (g *game) activeWindow() *intuition.Window {
	if g.score != nil && g.score.Active() {
		return g.score.Window
	}
	return g.window
}
