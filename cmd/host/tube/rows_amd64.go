//go:build !purego

package tube

import "golang.org/x/sys/cpu"

// Each of these does what it can of its twin in Go, from the start of the row,
// and returns how far it came. Without AVX2 that is nowhere.

//go:noescape
func blurFast(row []beam) int

//go:noescape
func stretchFast(row, line []Pixel, taps axis) int

//go:noescape
func coverFast(row []Pixel, slots *[8]Pixel, depth int) int

//go:noescape
func fadeFast(row, from, to []Pixel, share int32) int

var hasAVX2 = cpu.X86.HasAVX2 //nolint:unused // the assembly reads it
