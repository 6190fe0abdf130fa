package main

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/cmd/host/hosttest"
)

func TestPuttingTheLightsOut(t *testing.T) {
	r := hosttest.Start(t, apps.Config{Seed: 1}, program)
	r.Run("click a4", "click a3", "click c2", `expect "All out!"`)
	assert.False(t, r.Machine().Idle(), "it is speaking")
	r.Run("key y", "menu Game Shuffle", "menu Game Quit")
	assert.True(t, r.Machine().Done())
}
