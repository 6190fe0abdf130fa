//go:build !purego

package tube

import "golang.org/x/sys/cpu"

// Each of these processes as much of a row as it can, from the start, and returns how
// far it came. Its twin in Go does the rest. Without AVX2 they return 0.

//go:noescape
func blurFast(row []beam) int

//go:noescape
func stretchFast(row, line []Pixel, taps axis) int

//go:noescape
func coverFast(row []Pixel, slots *[8]Pixel, depth int) int

//go:noescape
func fadeFast(row, from, to []Pixel, share int32) int

var hasAVX2 = cpu.X86.HasAVX2 //nolint:unused // the assembly reads it
