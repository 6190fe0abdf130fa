package releases

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/lorraine/lorraine/intuition/gfx/gfxtest"
)

func TestEveryScreenshotGivesAScriptThatLeadsToIt(t *testing.T) {
	each(t, "*/corpus/*.png", func(t *testing.T, name string) {
		script := run(t, "", "inspect", "--script", name)
		first, _, _ := strings.Cut(script, "\n")
		again := run(t, script, slices.Concat(strings.Fields(first)[2:], []string{"--headless", "--strict", "--script", "-", "--screenshot", "-"})...)
		assert.True(t, gfxtest.Equal(decode(t, read(t, name)), decode(t, []byte(again))), script)
		assert.NotContains(t, script, "\ninput ", "scripts made these, so commands can say all of it")
	})
}

func TestTheNamesInAScreenshotOf100AreFound(t *testing.T) {
	for _, name := range []string{"saved-files.png", "changed-file.png"} {
		assert.Regexp(t, `Names +Zoë`, run(t, "", "inspect", "testdata/1.0.0/corpus/"+name))
	}
}
