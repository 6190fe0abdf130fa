// This uses what the runtime needs a function's tables and labels for.
package main

import (
	"fmt"
	"iter"
	"math"
	"runtime"
	"slices"
)

type tree struct{ left, right *tree }

func (t tree) String() string { return "a tree" }

// grow moves its stack, and collects garbage that only the stack points to.
func grow(depth int) *tree {
	t := &tree{left: &tree{}}
	if depth%200 == 0 {
		runtime.GC()
	}
	if depth > 0 {
		t.right = grow(depth - 1)
	}
	return t
}

func try(f func()) {
	defer func() { fmt.Println(recover()) }()
	for range 2 {
		defer fmt.Println("deferred")
	}
	f()
}

func main() {
	n := 0
	for t := grow(400); t != nil && t.left != nil; t = t.right {
		n++
	}
	var numbers []float32
	for i := range n {
		numbers = append(numbers, float32(math.Sin(float64(i)*1.5))*0.3)
	}
	slices.Sort(numbers)
	next, stop := iter.Pull(slices.Values(numbers))
	defer stop()
	fmt.Println(next())

	var none *tree
	try(func() { _ = numbers[n] })
	try(func() { fmt.Println(none.left) })
	try(func() { fmt.Println([]fmt.Stringer{none}[n%1].String()) })
	try(func() { runtime.Stack(make([]byte, 1000), true) })
}
