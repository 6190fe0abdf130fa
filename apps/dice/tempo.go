package dice

import (
	"image"

	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/input"
)

// askTempo offers a slider, which the music follows as it moves.
func (g *game) askTempo() error {
	const step = 5
	before, parent := g.music.Tempo, g.activeWindow()
	slider := &intuition.Gadget{
		Name: "tempo", Label: "_Tempo", Box: gfx.Box(62, 17, 380, 12), Value: int(before),
		Kind: intuition.Slider{Min: int(waltz.MinTempo), Max: int(waltz.MaxTempo), Step: step, Number: true},
	}
	ok := &intuition.Gadget{Name: "ok", Label: "_OK", Box: gfx.Box(14, 34, 80, 14)}
	cancel := &intuition.Gadget{Name: "cancel", Label: "_Cancel", Box: gfx.Box(396, 34, 80, 14)}
	w, err := g.OpenWindow(intuition.NewWindow{
		Title: "Eighth notes a minute", ScreenTitle: screenTitle, Box: gfx.Centre(image.Pt(490, 54), parent.Box()),
		Flags:   intuition.CloseGadget | intuition.DragBar | intuition.DepthGadget | intuition.Activate,
		IDCMP:   intuition.GadgetUp | intuition.MouseMove | intuition.VanillaKey | intuition.CloseWindow,
		Gadgets: []*intuition.Gadget{slider, ok, cancel},
	})
	if err != nil {
		return err
	}
	defer w.Close()
	defer parent.Request(intuition.NewRequester{}).End() // an empty requester blocks its window
	for {
		switch m := w.Shortcut(w.Next()); {
		case m.Gadget == slider:
			g.useTempo(waltz.Tempo(slider.Value))
		case m.Gadget == ok || m.Char == '\r':
			return g.setTempo(waltz.Tempo(slider.Value))
		case m.Gadget == cancel || m.Class == intuition.CloseWindow || m.Key == input.KeyEsc:
			g.useTempo(before)
			return nil
		}
	}
}
