package live

import (
	"math"
	"time"
)

// Latency is how long sound waits in the queue. More of it covers longer stalls
// of a busy host.
const (
	DefaultLatency = 50 * time.Millisecond
	// BackgroundLatency suits sound that has no picture to keep up with.
	BackgroundLatency = 400 * time.Millisecond
	MinLatency        = 20 * time.Millisecond
	MaxLatency        = 500 * time.Millisecond
)

const (
	// The latency is headroom times the longest recent stall, so that it has
	// grown before a longer one comes. A stall counts half after each halfLife.
	headroom = 4
	halfLife = 30 * time.Second
	// maxStall is the longest stall that is blamed on load. After a longer one the process
	// was probably suspended, and no latency would have helped.
	maxStall = 250 * time.Millisecond
	// maxBuffer is the most that a device takes at a time. What it has taken
	// cannot be cut short.
	maxBuffer = 20 * time.Millisecond
)

// A latency grows when the host stalls, and shrinks back to its minimum.
type latency struct {
	least   time.Duration
	peak    time.Duration
	grownAt time.Time
}

func (l *latency) current() time.Duration {
	decay := math.Exp2(-float64(time.Since(l.grownAt)) / float64(halfLife))
	return max(l.least, time.Duration(float64(l.peak)*decay))
}

// observe notes that work which was due at some time is only being done now,
// and reports whether the latency grew.
func (l *latency) observe(due time.Time) bool {
	stall := min(time.Since(due), time.Since(l.grownAt)) // count each stall once
	needed := min(headroom*stall, MaxLatency)
	if needed <= l.current() || stall > maxStall {
		return false
	}
	l.peak, l.grownAt = needed, time.Now()
	return true
}

// buffer returns how much the device takes at a time.
func (l *latency) buffer() time.Duration {
	return min(l.least*2/5, maxBuffer).Truncate(time.Millisecond)
}
