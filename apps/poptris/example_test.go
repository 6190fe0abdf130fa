package poptris_test

import (
	"fmt"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/poptris"
	"github.com/lorraine/lorraine/intuition/input"
)

func ExamplePopUp() {
	machine := apps.New(apps.Config{}, apps.Program{Name: "ledger", Main: func(p *apps.Process) error {
		fmt.Println("time for a break")
		err := poptris.PopUp(p, poptris.Options{Row: new(2), Column: new(10)})
		fmt.Println("back to work")
		return err
	}})
	defer machine.Close()

	fmt.Println("Esc")
	machine.Step(input.Event{Kind: input.KeyDown, Key: input.KeyEsc})
	// Output:
	// time for a break
	// Esc
	// back to work
}
