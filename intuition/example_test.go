package intuition_test

import (
	"fmt"

	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/exec"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/input"
	"github.com/lorraine/lorraine/intuition/look"
)

func Example() {
	var kernel exec.Kernel
	defer kernel.Close()
	in := intuition.New(intuition.PAL, look.V20())

	kernel.Start("hello", func(t *exec.Task) error {
		w, err := in.OpenWindow(t, intuition.NewWindow{Title: "Hello", Box: gfx.Box(100, 50, 300, 100)})
		if err != nil {
			return err
		}
		// A modal requester reads as straight-line code.
		choice := w.Ask(intuition.Question{Text: "Shall we play?", Choices: []string{"_Yes", "_No"}})
		fmt.Println("choice", choice)
		return nil
	})
	kernel.Run()
	fmt.Println(in.Picture().Size, in.Dump().Text())

	in.Tick()
	in.Input(input.Event{Kind: input.KeyDown, Key: input.KeyFor('n'), Char: 'n'})
	kernel.Step()
	// Output:
	// (640,256) [Workbench Screen Hello Shall we play? Yes No]
	// choice 1
}
