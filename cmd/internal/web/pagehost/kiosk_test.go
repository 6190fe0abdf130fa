package pagehost

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps/saved"
)

func TestAKioskKeepsNothingAndOutlastsItsModule(t *testing.T) {
	storage := saved.RAMDisk{}
	b := openTab(t, storage, "")
	assert.Contains(t, b.try(request{Verb: "start", Kiosk: true, Idle: "0"}, ""), "idle is from 1")
	b.do(request{Verb: "start", Program: "shell", Kiosk: true}, "")
	assert.Empty(t, b.got["read"])
	b.shell("echo >Home:One Ann")
	assert.Empty(t, storage)

	clear(b.machines)
	b.input()
	assert.False(t, b.status.Failed)
	assert.Contains(t, b.dump().State, "shell")
}

func TestAControllerWorksThePointerAndPopTris(t *testing.T) {
	b := openTab(t, saved.RAMDisk{}, "poptris")
	b.do(request{Verb: "view", Room: image.Pt(640, 512)}, "")
	before := b.dump().Pointer
	b.input(event{Type: "pads", Pads: []pad{{}, {Axes: [4]float64{1, 0}}}})
	assert.Empty(t, b.got["rest"])
	b.do(request{Verb: "step", Fields: 5}, "")
	assert.Greater(t, b.dump().Pointer.X, before.X+50)

	b.input(event{Type: "pads", Pads: []pad{{Pressed: []bool{2: true}}}}, event{Type: "pads"})
	b.input()
	assert.Positive(t, decode[struct{ Score int }](t, b.dump().State["poptris"]).Score, "a press between two fields counts")
}

func TestAnIdleMachineRests(t *testing.T) {
	b := openTab(t, saved.RAMDisk{}, "")
	b.do(request{Verb: "view", Room: image.Pt(640, 512)}, "")
	b.do(request{Verb: "step", Fields: 200}, "")
	require.Len(t, b.got["rest"], 1)
	assert.Greater(t, decode[int](t, b.got["rest"][0].Value), 10)
}

func TestACueStartsAGame(t *testing.T) {
	storage := saved.RAMDisk{}
	b := openTab(t, storage, "pbswitch")
	cues := outlineOf(b.dump()).Cues
	require.Len(t, cues, 1)
	b.run(cues[0].Script + "\nwait idle")
	assert.Empty(t, outlineOf(b.dump()).Cues)
	b.run("click d3\nwait idle\nclick c3\nwait idle\nclick e3\nwait 2s\nwait idle")
	assert.Len(t, outlineOf(openTab(t, storage, "pbswitch").dump()).Cues, 2, "the round can be resumed")
}
