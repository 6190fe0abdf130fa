// Lights is the program that docs/porting.md walks through: press the buttons
// until every light is out.
package main

import (
	"fmt"
	"slices"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/cmd/launch"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/narrator"
)

const side = 4

// press flips a light and its neighbours.
func press(lights []*intuition.Gadget, at int) {
	for i, light := range lights {
		if dx, dy := i%side-at%side, i/side-at/side; dx*dx+dy*dy <= 1 {
			light.Selected = !light.Selected
		}
	}
}

var program = apps.Program{Name: "lights", Title: "Lights", Main: play}

func play(p *apps.Process) error {
	lights := make([]*intuition.Gadget, side*side)
	for i := range lights {
		lights[i] = &intuition.Gadget{
			Name: fmt.Sprintf("%c%d", 'a'+i%side, 1+i/side),
			Box:  gfx.Box(12+i%side*52, 15+i/side*26, 48, 24),
		}
	}
	shuffle, quit := &intuition.Item{Label: "Shuffle", Command: 'S'}, &intuition.Item{Label: "Quit", Command: 'Q'}
	w, err := p.OpenWindow(intuition.NewWindow{
		Title: "Lights", Box: gfx.Box(200, 40, 228, 123), Gadgets: lights,
		Flags: intuition.CloseGadget | intuition.DragBar | intuition.DepthGadget | intuition.Activate,
		IDCMP: intuition.GadgetUp | intuition.MenuPick | intuition.CloseWindow,
		Menus: []*intuition.Menu{{Title: "Game", Items: []*intuition.Item{shuffle, quit}}},
	})
	if err != nil {
		return err
	}

	lit := func() bool { return slices.ContainsFunc(lights, func(g *intuition.Gadget) bool { return g.Selected }) }
	for {
		if !lit() {
			for _, i := range p.Rand.Perm(len(lights))[:3] {
				press(lights, i)
			}
		}
		switch m := w.Next(); {
		case m.Class == intuition.CloseWindow || slices.Contains(m.Picks, quit):
			return nil
		case slices.Contains(m.Picks, shuffle):
			press(lights, p.Rand.IntN(len(lights)))
		case m.Class == intuition.GadgetUp:
			if press(lights, slices.Index(lights, m.Gadget)); lit() {
				continue
			}
			if _, err := p.Say("Lights out. Good night.", narrator.DefaultVoice()); err != nil {
				return err
			}
			if w.Ask(intuition.Question{Text: "All out! Again?", Choices: []string{"_Yes", "_No"}}) == 1 {
				return nil
			}
		}
	}
}

func main() { launch.Main(launch.Port{Program: program}) }
