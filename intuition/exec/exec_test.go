package exec_test

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/intuition/exec"
)

func Example() {
	var kernel exec.Kernel
	defer kernel.Close()
	var port exec.Port[string]
	kernel.Start("listener", func(t *exec.Task) error {
		word := port.Next(t)
		fmt.Println(word, "in field", t.Field())
		return nil
	})
	kernel.Start("speaker", func(t *exec.Task) error {
		t.Delay(3)
		port.Put("hello")
		return nil
	})
	kernel.Run()
	for range 5 {
		kernel.Step()
	}
	// Output: hello in field 3
}

func TestCleanupsRunHoweverATaskEnds(t *testing.T) {
	for name, c := range map[string]struct {
		main func(*exec.Task) error
		err  string
	}{
		"returns": {func(*exec.Task) error { return errors.New("no disk") }, "no disk"},
		"panics":  {func(*exec.Task) error { panic("oops") }, "panic: oops"},
		"its signal panics": {func(task *exec.Task) error {
			task.Wait(exec.When(func() bool { panic("oops") }))
			return nil
		}, "panic: oops"},
		"its job panics": {func(task *exec.Task) error {
			return exec.Go(task, 1, func() error { panic("oops") }).Result()
		}, "panic: oops"},
		"is closed": {func(task *exec.Task) error { task.Wait(exec.Timer{}); return errors.New("woke") }, ""},
	} {
		t.Run(name, func(t *testing.T) {
			var k exec.Kernel
			var order []int
			task := k.Start(name, func(task *exec.Task) error {
				task.AtExit(func() { order = append(order, 1) })
				task.AtExit(func() { order = append(order, 2) })()
				task.AtExit(func() { order = append(order, 3) })
				return c.main(task)
			})
			k.Run()
			k.Step()
			k.Close()
			assert.True(t, task.Done())
			assert.Equal(t, []int{3, 1}, order)
			if c.err == "" {
				assert.NoError(t, task.Err())
			} else {
				assert.EqualError(t, task.Err(), c.err)
			}
		})
	}
}

func TestAJobArrivesAtItsFieldWhateverItsSpeed(t *testing.T) {
	for _, takes := range []time.Duration{0, 20 * time.Millisecond} {
		var k exec.Kernel
		arrived := 0
		k.Start("thinker", func(task *exec.Task) error {
			assert.Equal(t, 42, exec.Go(task, 7, func() int { time.Sleep(takes); return 42 }).Result())
			arrived = task.Field()
			return nil
		})
		k.Run()
		for range 10 {
			k.Step()
		}
		assert.Equal(t, 7, arrived)
	}
}

func TestATaskThatIsAlwaysReadyCannotStopTime(t *testing.T) {
	var k exec.Kernel
	defer k.Close()
	k.Start("spinner", func(task *exec.Task) error {
		for {
			task.Delay(0)
		}
	})
	other := k.Start("other", func(task *exec.Task) error { task.Delay(1); return nil })
	k.Run()
	k.Step()
	assert.True(t, other.Done())
}

func TestGetIfLeavesTheRestInOrder(t *testing.T) {
	var p exec.Port[int]
	for i := range 5 {
		p.Put(i)
	}
	odd := func(n int) bool { return n%2 == 1 }
	m, ok := p.GetIf(odd)
	require.True(t, ok)
	assert.Equal(t, 1, m)
	assert.Equal(t, 1, p.Count(odd))
	p.Drop(odd)
	var rest []int
	for m, ok := p.Get(); ok; m, ok = p.Get() {
		rest = append(rest, m)
	}
	assert.Equal(t, []int{0, 2, 4}, rest)
}
