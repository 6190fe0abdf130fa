package pbswitch_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/lorraine/lorraine/apps/saved"
)

func TestModifierKeys(t *testing.T) {
	r := start(t)
	assert.Equal(t, "colours", r.do("key m").Requester)
	for _, step := range [][2]string{
		{"t", "348"}, {"h", "358"}, {"n", "359"}, {"r", "259"}, {"g", "249"}, {"b", "248"},
		{"r r r", "048"}, {"n n n n n n n n n", "04F"},
	} {
		r.do("key " + step[0])
		assert.Equal(t, step[1], r.palette()[0], step[0])
	}
	assert.Equal(t, []int{0, 4 * 0x1111, 0xFFFF}, []int{r.Gadget("Red").Value, r.Gadget("Green").Value, r.Gadget("Blue").Value})
	r.do("keydown t", "wait 2s", "keyup t")
	r.expect("Color0 (backdrop) is F4F")
}

func TestModifierCursorKeys(t *testing.T) {
	r := start(t)
	r.do("key m")
	for _, step := range []struct {
		key string
		pen int
	}{{"right", 1}, {"down", 5}, {"left", 4}, {"up", 0}, {"left", 7}, {"right", 0}} {
		r.do("key " + step.key)
		assert.True(t, r.Gadget(fmt.Sprint("Color", step.pen)).Selected, step)
		r.expect(fmt.Sprintf("Color%d (", step.pen))
	}
}

func TestModifierMouse(t *testing.T) {
	r := start(t)
	r.do("key m", "click Color4")
	shade, blue := r.palette()[8], r.Gadget("Blue")
	along := func(level int) string { return fmt.Sprint(blue.X+11+14*level, blue.Y+5) }
	r.do("move "+along(2), "mousedown", "move "+along(9))
	assert.Equal(t, "E39", r.palette()[4], "while the knob is still held")
	assert.NotEqual(t, shade, r.palette()[8], "and its shades follow")
	r.do("mouseup", "click "+along(15))
	assert.Equal(t, "E3A", r.palette()[4], "a click beside the knob is one step")
}

func TestModifierButtons(t *testing.T) {
	for _, press := range []map[string]string{
		{"Load": "key l", "Save": "key s", "Reset": "key d", "Use": "key u", "Cancel": "key c"},
		{"Load": "click Load", "Save": "click Save", "Reset": "click Reset", "Use": "click Use", "Cancel": "click Cancel"},
	} {
		disk := saved.RAMDisk{}
		r := startOn(t, disk)
		backdrop := func(lines ...string) string {
			r.do(lines...)
			return r.palette()[0]
		}
		assert.Equal(t, "348", backdrop("key m t", press["Load"]))
		r.expect("There is no PBSwitchColor.def yet.")
		assert.Equal(t, "248", backdrop(press["Cancel"]))
		assert.Equal(t, "448", backdrop("key m t t", press["Use"]))
		assert.Empty(t, r.state().Requester)
		assert.Empty(t, disk)

		assert.Equal(t, "548", backdrop("key m t", press["Save"]))
		assert.Contains(t, string(disk[colourFile]), "\ncolor 0 548\n")
		assert.Equal(t, "248", backdrop(press["Reset"]))
		assert.Equal(t, "548", backdrop(press["Load"]))
		assert.Equal(t, "448", backdrop(press["Cancel"]))
		assert.Equal(t, "548", startOn(t, disk).palette()[0], "the saved colours are loaded at the start")
	}
}
