// Package exact has the elementary functions that filters and tables need, in
// arithmetic that gives the same bits on every processor.
//
// Those of package math do not: some are assembly, and in the rest the compiler
// may fuse x*y+z. Here each product is rounded by an explicit conversion, which
// forbids fusing. Results are within about 1e-13 of the true value for
// arguments of ordinary size. They are meant for set-up, not for inner loops.
package exact

import "math"

// Sin returns the sine of x radians.
func Sin(x float64) float64 {
	halfTurns := math.Round(x / math.Pi)
	x -= float64(halfTurns * math.Pi)
	square, sum := float64(x*x), 1.0
	for n := 22.0; n > 0; n -= 2 {
		sum = 1 - float64(sum*square)/float64(n*(n+1))
	}
	if int64(halfTurns)%2 != 0 {
		sum = -sum
	}
	return float64(sum * x)
}

// Cos returns the cosine of x radians.
func Cos(x float64) float64 { return Sin(x + math.Pi/2) }

// Exp returns e to the power x.
func Exp(x float64) float64 {
	x = max(-800, min(x, 800)) // beyond these the result is 0 or infinite anyway
	doublings := math.Round(x / math.Ln2)
	x -= float64(doublings * math.Ln2)
	sum := 1.0
	for n := 14.0; n > 0; n-- {
		sum = 1 + float64(sum*x)/n
	}
	return math.Ldexp(sum, int(doublings))
}

// Log returns the natural logarithm of x, which must be positive.
func Log(x float64) float64 {
	fraction, doublings := math.Frexp(x)
	z := (fraction - 1) / (fraction + 1)
	square, sum := float64(z*z), 0.0
	for n := 35.0; n > 0; n -= 2 {
		sum = 1/n + float64(sum*square)
	}
	return float64(2*z*sum) + float64(float64(doublings)*math.Ln2)
}

// Pow returns x, which must be positive, to the power y.
func Pow(x, y float64) float64 { return Exp(float64(y * Log(x))) }
