package rules_test

import (
	"fmt"
	"math/rand/v2"

	"github.com/lorraine/lorraine/apps/poptris/internal/rules"
)

func Example() {
	game := rules.New(0, 0, rand.New(rand.NewPCG(1, 1)))
	game.Left()
	game.Drop()
	fmt.Println(game.Well[rules.Rows-2])
	fmt.Println(game.Well[rules.Rows-1])
	fmt.Println(game.Score)
	// Output:
	// ..ZZ......
	// ...ZZ.....
	// 36
}
