package main

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/cmd/host/hosttest"
)

func TestPuttingTheLightsOut(t *testing.T) {
	r := hosttest.Start(t, apps.Config{Seed: 1}, program)
	r.Run("screenshot start.png", "click a4", "click a3", "click c2", `expect "All out!"`)
	assert.False(t, r.Machine().Idle(), "it is speaking")
	r.Run("key y", "menu Game Shuffle", "menu Game Quit")
	assert.True(t, r.Machine().Done())
}

func TestThePageQuotesThisProgram(t *testing.T) {
	read := func(name string) string {
		data, err := os.ReadFile(name)
		require.NoError(t, err)
		return string(data)
	}
	assert.Less(t, strings.Count(read("main.go"), "\n"), 100)
	blocks := regexp.MustCompile("(?s)```go\n(.*?)```").FindAllStringSubmatch(read("../porting.md"), -1)
	require.NotEmpty(t, blocks)
	for _, block := range blocks {
		assert.Contains(t, read("main.go")+read("main_test.go"), block[1])
	}
}
