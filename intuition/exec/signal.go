package exec

// A Signal is something that a task can wait for: a Port, a Timer, a Job, or
// any condition at all.
type Signal interface {
	// Ready reports whether the wait is over. It changes nothing.
	Ready() bool
}

// When makes a Signal of a condition.
type When func() bool

// Ready reports whether the condition holds.
func (w When) Ready() bool { return w() }

// A Timer is ready from a certain field on. The zero Timer never is.
type Timer struct {
	kernel *Kernel
	due    int
}

// After returns a timer that is ready when so many more fields have passed.
func (t *Task) After(fields int) Timer { return Timer{t.kernel, t.kernel.field + fields} }

// Ready reports whether the time has come.
func (t Timer) Ready() bool {
	if t.kernel == nil {
		return false
	}
	if t.kernel.field < t.due {
		t.kernel.wakeBy(t.due)
		return false
	}
	return true
}
