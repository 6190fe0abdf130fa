package exec_test

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/intuition/exec"
)

func TestASpawnedTaskEndsWithItsParent(t *testing.T) {
	var (
		k     exec.Kernel
		ticks int
		child *exec.Task
	)
	k.Start("parent", func(parent *exec.Task) error {
		child = parent.Spawn(func(*exec.Task) error {
			for {
				parent.Delay(1) // the caller waits, not the parent
				ticks++
			}
		})
		parent.Delay(4)
		return nil
	})
	k.Run()
	for range 9 {
		k.Step()
	}
	assert.Equal(t, 3, ticks)
	assert.True(t, child.Done())
}

func TestASpawnedTasksFailureIsItsParents(t *testing.T) {
	var k exec.Kernel
	failure := errors.New("failure")
	parent := k.Start("parent", func(parent *exec.Task) error {
		parent.Spawn(func(*exec.Task) error { return nil })
		parent.Spawn(func(child *exec.Task) error {
			child.Delay(1)
			return failure
		})
		parent.Delay(100)
		return nil
	})
	k.Run()
	require.False(t, parent.Done())
	k.Step()
	assert.True(t, parent.Done())
	assert.Equal(t, failure, parent.Err())
}
