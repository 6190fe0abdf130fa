package sdl

import (
	"time"

	"github.com/lorraine/lorraine/apps"
)

const (
	// maxDebt is how far the machine may fall behind and still catch up. After a
	// longer stall the time is written off, so that a game does not race.
	maxDebt = 250 * time.Millisecond
	// dozeAfter is how long nothing must happen before the clock dozes, and nap
	// how long it then lets fields pile up. Each waking costs over a millisecond,
	// nearly all of it in Go's watch on the call that waits for events.
	dozeAfter = 2 * time.Second
	nap       = 400 * time.Millisecond
)

// A clock says when fields are due. It follows the host's time and never the
// display's refresh, so the machine has its own rate on any monitor.
type clock struct {
	period time.Duration
	trim   float64   // the share by which the sound card wants fields longer
	due    time.Time // of the field that is running, or has just run
	stirAt time.Time // when something last happened
}

// newClock returns a clock whose first field is due now.
func newClock(timing apps.Timing, now time.Time) *clock {
	period := timing.Duration(2) / 2
	return &clock{period: period, due: now.Add(-period), stirAt: now}
}

// next returns when the next field is due.
func (c *clock) next() time.Time {
	return c.due.Add(c.period + time.Duration(c.trim*float64(c.period)))
}

// tick starts the next field.
func (c *clock) tick(now time.Time) {
	allowed := maxDebt
	if c.dozing(now) {
		allowed += nap
	}
	if c.due = c.next(); now.Sub(c.due) > allowed {
		c.restart(now)
	}
}

// restart makes the running field due now, and so forgets any that are owed.
func (c *clock) restart(now time.Time) { c.due = now }

// behind reports whether the next field is due already.
func (c *clock) behind(now time.Time) bool { return !now.Before(c.next()) }

// stir notes that something has happened that a person could notice.
func (c *clock) stir(now time.Time) { c.stirAt = now }

// dozing reports whether fields may wait, to be run in a burst.
func (c *clock) dozing(now time.Time) bool { return now.Sub(c.stirAt) > dozeAfter }
