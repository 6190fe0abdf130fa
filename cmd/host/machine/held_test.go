package machine_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/intuition/input"
)

func TestHeldReleasesOnceWhatIsStillDown(t *testing.T) {
	var held machine.Held
	held.Note([]input.Event{
		{Kind: input.KeyDown, Key: input.KeyF1}, {Kind: input.KeyDown, Key: input.KeyFor('`'), Char: '`'}, {Kind: input.KeyDown, Key: input.KeyF1},
		{Kind: input.ButtonDown, Button: input.LeftButton, Double: true}, {Kind: input.ButtonDown, Button: input.RightButton},
	})
	held.Note([]input.Event{{Kind: input.MouseMove}, {Kind: input.KeyUp, Key: input.KeyF2}, {Kind: input.ButtonUp, Button: input.RightButton}})
	assert.Equal(t, machine.Held{
		{Kind: input.KeyUp, Key: input.KeyF1}, {Kind: input.KeyUp, Key: input.KeyFor('`')}, {Kind: input.ButtonUp, Button: input.LeftButton},
	}, held)
}
