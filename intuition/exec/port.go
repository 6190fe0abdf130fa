package exec

import "slices"

// A Port is a queue of messages. Its zero value is an empty port.
type Port[M any] struct {
	queue []M
}

// Put adds a message at the end.
func (p *Port[M]) Put(m M) { p.queue = append(p.queue, m) }

// Ready reports whether a message waits.
func (p *Port[M]) Ready() bool { return len(p.queue) > 0 }

// Get takes the oldest message, if there is one.
func (p *Port[M]) Get() (M, bool) { return p.GetIf(func(M) bool { return true }) }

// GetIf takes the oldest message that is wanted, and leaves the others.
func (p *Port[M]) GetIf(wanted func(M) bool) (m M, ok bool) {
	i := slices.IndexFunc(p.queue, wanted)
	if i < 0 {
		return m, false
	}
	m = p.queue[i]
	p.queue = slices.Delete(p.queue, i, i+1)
	return m, true
}

// Count returns how many of the waiting messages match.
func (p *Port[M]) Count(match func(M) bool) int {
	n := 0
	for _, m := range p.queue {
		if match(m) {
			n++
		}
	}
	return n
}

// Drop removes the waiting messages that match.
func (p *Port[M]) Drop(match func(M) bool) { p.queue = slices.DeleteFunc(p.queue, match) }

// Next makes the task wait for a message, and takes it.
func (p *Port[M]) Next(t *Task) M {
	for {
		if m, ok := p.Get(); ok {
			return m
		}
		t.Wait(p)
	}
}
