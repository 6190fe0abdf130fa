package paula

// Clock is a rate of the colour clock, in ticks a second.
type Clock int

// The colour clocks of the two video standards.
const (
	PAL  Clock = 3546895
	NTSC Clock = 3579545
)

// Period returns the period that comes nearest to playing so many bytes a
// second. The rate must be positive.
func (c Clock) Period(rate int) int { return (int(c) + rate/2) / rate }

// lineAfter returns the first tick after now at which a scan line starts.
func (c Clock) lineAfter(now int64) int64 {
	if c == NTSC { // lines of 227 and 228 ticks by turns
		return ((2*now+1)/455 + 1) * 455 / 2
	}
	return (now/227 + 1) * 227
}
