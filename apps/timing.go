package apps

import (
	"time"

	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/paula"
)

// Timing relates fields to the colour clock, and so to seconds.
type Timing struct {
	Clock paula.Clock
	// FrameTicks is the length of two fields, since an NTSC field is not a
	// whole number of ticks.
	FrameTicks int
}

// TimingOf returns 49.92 fields a second for PAL, and 59.83 for NTSC.
func TimingOf(s intuition.Standard) Timing {
	if s == intuition.NTSC {
		return Timing{paula.NTSC, 455 * 263} // lines of 227.5 ticks
	}
	return Timing{paula.PAL, 454 * 313}
}

// ticks returns the length of one field.
func (t Timing) ticks(field int) int { return (t.FrameTicks + field&1) / 2 }

// Fields returns the number of fields nearest to a duration.
func (t Timing) Fields(d time.Duration) int {
	const million = 1_000_000
	frame := int64(t.FrameTicks) * million
	return int((2*d.Microseconds()*int64(t.Clock) + frame/2) / frame)
}

// Duration returns how long so many fields last.
func (t Timing) Duration(fields int) time.Duration {
	halfTicks, rate := int64(fields)*int64(t.FrameTicks), 2*int64(t.Clock)
	return time.Duration(halfTicks/rate)*time.Second + time.Duration(halfTicks%rate*int64(time.Second)/rate)
}
