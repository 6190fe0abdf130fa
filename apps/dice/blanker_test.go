package dice_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/apps/shell"
	"github.com/lorraine/lorraine/cmd/host/hosttest"
	"github.com/lorraine/lorraine/intuition/gfx/gfxtest"
)

func TestTheBlankerDrivesCLIDice(t *testing.T) {
	r := hosttest.Start(t, withShell(saved.RAMDisk{}), shell.Program())
	r.Run("wait idle", "type Blanker", "key return")
	assert.Greater(t, peak(r.Listen(`wait text "Bar  4"`)), 0.1)
	gfxtest.Match(t, "blanker", r.Machine().Picture().Paletted())
	r.Run("move 5 5", "wait 1s", `expect "Blanker"`)
	assert.NotContains(t, r.Dump().State, "clidice", "it ends the one that it started")

	r.Run(`type "CLIDice -q"`, "key return", "type Blanker", "key return", `wait text "Bar  2"`, "key space", "wait 1s")
	assert.False(t, hosttest.State[waltz.State](r, "clidice").Playing, "and only stops the user's")
}
