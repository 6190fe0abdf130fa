package exec_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/lorraine/lorraine/intuition/exec"
)

func TestTheKernelKnowsWhenATaskMayNextRun(t *testing.T) {
	var port exec.Port[int]
	for name, c := range map[string]struct {
		wait func(*exec.Task)
		want int
	}{
		"a port":           {func(t *exec.Task) { t.Wait(&port, exec.Timer{}) }, math.MaxInt32},
		"the first timer":  {func(t *exec.Task) { t.Wait(t.After(90), &port, t.After(70), t.After(80)) }, 70},
		"a job":            {func(t *exec.Task) { exec.Go(t, 30, func() int { return 1 }).Result() }, 30},
		"a hidden timer":   {func(t *exec.Task) { t.Wait(exec.When(t.After(40).Ready)) }, 40},
		"the clock itself": {func(t *exec.Task) { t.Wait(exec.When(func() bool { return t.Field() > 99 })) }, 0},
		"a timer that has run out": {func(t *exec.Task) {
			timer := t.After(1)
			t.Wait(exec.When(func() bool { return timer.Ready() && port.Ready() }))
		}, math.MaxInt32},
	} {
		var k exec.Kernel
		k.Start(name, func(t *exec.Task) error {
			c.wait(t)
			return nil
		})
		k.Run()
		assert.Zero(t, k.WakeAt(), "%s: the task has just run", name)
		k.Step()
		k.Step()
		assert.Equal(t, 2, k.Field())
		assert.Equal(t, c.want, k.WakeAt(), name)
		k.Close()
	}
}
