package othello_test

import (
	"context"
	"fmt"
	"slices"

	"github.com/lorraine/lorraine/apps/pbswitch/othello"
)

func ExamplePosition_Play() {
	p := othello.Start()
	fmt.Printf("%v %v\n", p.Turn(), slices.Collect(p.Moves().All()))
	p, _ = p.Play(othello.SquareAt(5, 4))
	fmt.Printf("%v %v\n", p.Turn(), slices.Collect(p.Moves().All()))
	// Output:
	// black [d3 c4 f5 e6]
	// white [f4 d6 f6]
}

func ExampleSolve() {
	p := othello.Start()
	for p.Empty().Len() > 12 && !p.Over() {
		p, _ = p.Play(othello.Choose(p, othello.Average, 1))
	}
	solution, err := othello.Solve(context.Background(), p)
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Printf("%v\n%v %+d\n", p, solution.Move, solution.Score)
	// Output:
	// --XOOX----OOOX--OOOXOOXXOXXOOXO-OXOOXOOOOOXXOXO-OOOOXX-XXOOXXXX- X
	// b2 -20
}
