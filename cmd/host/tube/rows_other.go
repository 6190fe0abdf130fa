//go:build !amd64 || purego

package tube

func blurFast([]beam) int                   { return 0 }
func stretchFast(_, _ []Pixel, _ axis) int  { return 0 }
func coverFast([]Pixel, *[8]Pixel, int) int { return 0 }
func fadeFast(_, _, _ []Pixel, _ int32) int { return 0 }
