package exec

import (
	"cmp"
	"fmt"
	"iter"
	"runtime/debug"
	"slices"
)

// A Task is one thread of a program.
type Task struct {
	name     string
	kernel   *Kernel
	next     func() (struct{}, bool)
	stop     func()
	yield    func(struct{}) bool
	awaited  []Signal
	cleanups []*func()
	done     bool
	err      error
}

// A Crash is the error of a task that panicked.
type Crash struct {
	Cause string // the value of the panic, printed
	Stack []byte
}

func (c *Crash) Error() string { return "panic: " + c.Cause }

// killed unwinds the stack of a task that its kernel has closed.
type killed struct{}

// Start adds a task, which begins at the next Run or Step, or when the task
// that started it waits.
func (k *Kernel) Start(name string, main func(*Task) error) *Task {
	t := &Task{name: name, kernel: k}
	t.next, t.stop = iter.Pull(func(yield func(struct{}) bool) {
		t.yield = yield
		t.guard(func() { t.err = main(t) })
		for len(t.cleanups) > 0 {
			last := t.cleanups[len(t.cleanups)-1]
			t.cleanups = t.cleanups[:len(t.cleanups)-1]
			t.guard(*last)
		}
		t.done = true
	})
	k.tasks = append(k.tasks, t)
	return t
}

// guard calls f, and keeps a panic from going further than this task.
func (t *Task) guard(f func()) {
	defer func() {
		switch cause := recover().(type) {
		case nil, killed:
		case *Crash:
			t.err = cause
		default:
			t.err = &Crash{Cause: fmt.Sprint(cause), Stack: debug.Stack()}
		}
	}()
	f()
}

// Name returns the name that the task was started with.
func (t *Task) Name() string { return t.name }

// Field returns the number of fields that have passed.
func (t *Task) Field() int { return t.kernel.Field() }

// Done reports whether the task has ended.
func (t *Task) Done() bool { return t.done }

// Err returns what the task's main function returned, or a *Crash.
func (t *Task) Err() error { return t.err }

// AtExit arranges for f to run when the task ends, however it ends; the latest
// runs first. Calling cancel takes that back.
func (t *Task) AtExit(f func()) (cancel func()) {
	t.cleanups = append(t.cleanups, &f)
	return func() {
		t.cleanups = slices.DeleteFunc(t.cleanups, func(c *func()) bool { return c == &f })
	}
}

// Spawn starts a task that runs beside this one and ends with it. If the new
// task fails, this one ends with that error.
func (t *Task) Spawn(main func(*Task) error) *Task {
	var cancel func()
	child := t.kernel.Start(t.name, func(child *Task) error {
		child.AtExit(func() {
			cancel()
			t.err = cmp.Or(t.err, child.err)
		})
		return main(child)
	})
	cancel = t.AtExit(child.kill)
	return child
}

// Wait lets the other tasks run until one of the signals is ready. It suspends the
// running task, which need not be t, so several tasks can share one blocking
// stream.
func (t *Task) Wait(signal Signal, more ...Signal) {
	t = cmp.Or(t.kernel.running, t)
	t.awaited = append(append(t.awaited[:0], signal), more...)
	if !t.yield(struct{}{}) {
		panic(killed{})
	}
}

// Delay waits for a number of fields.
func (t *Task) Delay(fields int) { t.Wait(t.After(fields)) }

func (t *Task) resume() { t.switchTo(func() { t.next() }) }

// kill ends the task where it waits.
func (t *Task) kill() {
	t.switchTo(t.stop)
	t.done = true
}

func (t *Task) switchTo(run func()) {
	caller := t.kernel.running
	t.kernel.running = t
	run()
	t.kernel.running = caller
}

func (t *Task) ready() (ready bool) {
	if t.done {
		return false
	}
	t.kernel.polling = true
	// A signal is the task's own code, and a panic in it is the task's crash.
	t.guard(func() { ready = len(t.awaited) == 0 || slices.ContainsFunc(t.awaited, Signal.Ready) })
	t.kernel.polling = false
	if t.err != nil {
		t.kernel.wakeAt = 0 // another task may be waiting for this one to end
		t.kill()
	}
	return ready
}
