package diceport_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"time"

	"github.com/lorraine/lorraine/cmd/diceport"
)

// A screen blanker plays a fresh waltz for as long as the screen is dark.
func Example_screenBlanker() {
	path, cleanUp := standInForCLIDice()
	defer cleanUp()
	clidice := diceport.Client{Path: path} // with no Path it finds the user's CLIDice
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()

	// The screen goes dark.
	if _, err := clidice.Do(ctx, diceport.New); errors.Is(err, diceport.ErrNotRunning) {
		fmt.Println("blanking in silence")
		return
	}
	state, err := clidice.Do(ctx, diceport.Play)
	if err != nil {
		log.Print(err)
		return
	}
	fmt.Println("blanking to measures", state.Measures[:4])

	// The mouse moves. The screen must come back at once, so ask for no reply.
	if err := clidice.Post(ctx, diceport.Stop); err != nil {
		log.Print(err)
	}
	// Output: blanking to measures [3 157 171 156]
}
