// Package exec runs cooperative tasks that wait for messages, as programs on
// the Amiga do.
//
// Only one task runs at a time, until it waits, so tasks share memory with no
// locks. Time is the count of video fields, and tasks take their turns in the
// order in which they started: the same input always gives the same run.
package exec

import (
	"math"
	"slices"
)

// quantum is how many times a task may be woken in one field. After that it waits
// for the next field, so a task that never empties its port cannot stop time.
const quantum = 4096

// A Kernel keeps the field count and runs the tasks. Its zero value is ready.
type Kernel struct {
	field   int
	tasks   []*Task
	running *Task

	polling bool // signals are being asked whether they are ready
	wakeAt  int
}

// Field returns the number of fields that have passed.
func (k *Kernel) Field() int {
	k.wakeBy(0) // a condition that reads the clock may hold in any field
	return k.field
}

// WakeAt returns the first field in which a task may run, if nothing but time
// acts on its signals. It is 0 if that may be the next, and math.MaxInt32 if the
// tasks wait for no time at all.
func (k *Kernel) WakeAt() int { return k.wakeAt }

// wakeBy notes that the signal being polled may become ready in the given field.
// Timers call it, so WakeAt knows even of a Timer inside a When condition.
func (k *Kernel) wakeBy(field int) {
	if k.polling {
		k.wakeAt = min(k.wakeAt, field)
	}
}

// Step lets one field pass, and runs the tasks.
func (k *Kernel) Step() {
	k.field++
	k.Run()
}

// Run runs tasks until all of them wait, without letting time pass.
func (k *Kernel) Run() {
	k.wakeAt = math.MaxInt32
	for turn, ran := 0, true; ran && turn < quantum; turn++ {
		ran = false
		// Indexed, since a running task may start another.
		for i := 0; i < len(k.tasks); i++ {
			if t := k.tasks[i]; t.ready() {
				t.resume()
				ran, k.wakeAt = true, 0
			}
		}
	}
	k.tasks = slices.DeleteFunc(k.tasks, (*Task).Done)
}

// Close ends every task where it waits, newest first. Deferred calls and
// AtExit functions run.
func (k *Kernel) Close() {
	for len(k.tasks) > 0 {
		t := k.tasks[len(k.tasks)-1]
		k.tasks = k.tasks[:len(k.tasks)-1]
		t.kill()
	}
}
