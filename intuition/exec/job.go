package exec

import (
	"fmt"
	"runtime/debug"
)

// A Job is long work that is done beside the machine, on a goroutine of its
// own, so that the pointer and the sound go on meanwhile. It is ready at a
// field fixed beforehand, so the speed of the host changes nothing.
type Job[R any] struct {
	Timer
	task     *Task
	finished chan struct{}
	result   R
	crash    *Crash
}

// Go starts work whose result is due after so many fields. The work must touch
// nothing that any task may change.
func Go[R any](t *Task, fields int, work func() R) *Job[R] {
	j := &Job[R]{Timer: t.After(fields), task: t, finished: make(chan struct{})}
	go func() {
		defer close(j.finished)
		defer func() {
			if cause := recover(); cause != nil {
				j.crash = &Crash{Cause: fmt.Sprint(cause), Stack: debug.Stack()}
			}
		}()
		j.result = work()
	}()
	return j
}

// Result waits for the job's field and returns its result. If the host is too
// slow for that field, the whole machine stands still until the work is done.
// A panic in the work crashes the task that asks.
func (j *Job[R]) Result() R {
	if !j.Ready() {
		j.task.Wait(j)
	}
	<-j.finished
	if j.crash != nil {
		panic(j.crash)
	}
	return j.result
}
