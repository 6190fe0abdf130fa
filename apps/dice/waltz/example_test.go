package waltz_test

import (
	"fmt"

	"github.com/lorraine/lorraine/apps/dice/waltz"
)

func ExampleParseDice() {
	w, err := waltz.ParseDice("10,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7")
	if err != nil {
		fmt.Println(err)
		return
	}
	bar := w.Bar(1)
	fmt.Printf("bar %d is measure %d:", bar.Number, bar.Measure)
	for _, n := range bar.Notes {
		fmt.Print(" ", n.Pitch)
	}
	// Output: bar 2 is measure 157: C3 E5 D5 E5 G5 C6 G5
}

// Seeds are a promise: recordings and scripts rely on these throws.
func ExampleComposer() {
	fmt.Println(waltz.NewComposer(1).Compose().State().Dice)
	// Output: [11 7 8 10 6 10 10 7 9 8 9 8 10 12 6 7]
}
