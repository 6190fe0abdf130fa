package viewer_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/viewer"
	"github.com/lorraine/lorraine/cmd/host/hosttest"
	"github.com/lorraine/lorraine/intuition/ilbm"
)

var guide = `@database Test
@index Last
@node Main "Start"
@{"Far down" link Long 50} @{"Format" system "Delete RAM:#? ALL"} @{"Lost" link Nowhere}
@{"Other" link More/Other.guide/Two} @{"Plain" link "Gone:Docs/ReadMe/Main"} @{"Logo" link Logo/main}
@endnode
@node Long
` + numbered(200) + `@endnode
@node Last "The index"
@endnode
`

func numbered(lines int) string {
	var text strings.Builder
	for i := range lines {
		fmt.Fprintf(&text, "line %d.\n", i)
	}
	return text.String()
}

func TestFindingTheWayInAGuide(t *testing.T) {
	r := show(t, []byte(guide))
	assert.True(t, r.Gadget("Retrace").Disabled)
	for _, step := range []struct {
		script, node string
		top          int
	}{
		{`click "Far down"`, "Long", 50},
		{"key down down", "Long", 52},
		{"click Contents", "Main", 0},
		{"key i", "Last", 0},
		{`click "Browse <"`, "Long", 0},
		{"key r r", "Main", 0},
		{"click Retrace", "Long", 52},
		{"key r r r", "Main", 0},
		{"key tab tab shift+tab return", "Long", 50},
	} {
		r.Run(step.script)
		assert.Equal(t, []any{step.node, step.top}, []any{stateOf(r).Node, stateOf(r).Top}, step.script)
	}
	r.Run(`expect "line 50."`)
}

func TestLinksThatLeadNowhereSaySo(t *testing.T) {
	r := show(t, []byte(guide))
	r.Run("click Format", `expect "it would run something"`, "click Lost", `expect "Nowhere is missing"`, "click Other", `expect "Two is missing"`)
	assert.Equal(t, "Main", stateOf(r).Node)
	assert.Len(t, r.Dump().State, 1, "nothing else runs")
}

func TestLinksReachFilesBesideTheGuide(t *testing.T) {
	r := openOnDisk(t, "Docs:help/test", map[string][]byte{
		"Help/Test": []byte(guide), "Help/ReadMe": []byte("plain words"), "Help/Logo": picture(t, stripes(8, 8), ilbm.PAL),
		"Help/More/Other.guide": []byte("@database\n@node One\n@node Two\nsecond @{\"Back\" link /Test/Last}"),
	})
	r.Run("click Other", `expect "second"`, "click Back", `expect "The index"`, "key r r", "click Plain", `expect "plain words"`, "key r", "click Logo")
	assert.Equal(t, state{File: "Logo", Kind: "picture", Width: 8, Height: 8, Planes: 8}, stateOf(r))
	r.Run("key esc")
	assert.Equal(t, "Test", stateOf(r).File)
}

func TestATextScrollsAndKeepsItsPlaceWhenResized(t *testing.T) {
	r := show(t, []byte(strings.Repeat("word ", 100)+"\n"+strings.Repeat("-", 90)+">\n"+numbered(100)))
	r.Run("key alt+right", `expect "->"`, "key alt+left alt+down", `expect "line 99."`, "key alt+up space")
	first := fmt.Sprintf(`expect "line %d."`, stateOf(r).Top-8)
	r.Run(first, "click Zoom", first)
	require.Error(t, r.Try(fmt.Sprintf(`expect "line %d."`, stateOf(r).Top-8+30)))
	r.Run("click Close")
	assert.True(t, r.Machine().Done())
}

func TestEachLinkOfItsOwnGuideLeadsToAPage(t *testing.T) {
	r := hosttest.Start(t, apps.Config{}, viewer.Program())
	for _, node := range []string{"Pictures", "Samples", "Texts", "Icons"} {
		r.Run("click " + node)
		assert.Equal(t, node, stateOf(r).Node)
		r.Run("click Retrace")
	}
}
