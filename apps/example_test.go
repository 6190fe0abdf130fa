package apps_test

import (
	"fmt"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/input"
)

func Example() {
	hello := apps.Program{Name: "hello", Main: func(p *apps.Process) error {
		w, err := p.OpenWindow(intuition.NewWindow{Title: "Press a key", Box: gfx.Box(50, 50, 200, 60), IDCMP: intuition.RawKey})
		if err == nil {
			w.Next()
		}
		return err
	}}
	m := apps.New(apps.Config{Seed: 1}, hello)
	defer m.Close()

	sound := m.Step()
	fmt.Println(m.Picture().Size, len(sound), "frames of sound; done:", m.Done())
	m.Step(input.Event{Kind: input.KeyDown, Key: input.KeySpace})
	fmt.Println("done:", m.Done())
	// Output:
	// (640,256) 961 frames of sound; done: false
	// done: true
}
