package host_test

import (
	"bytes"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/cmd/host"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/host/recording"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx/gfxtest"
	"github.com/lorraine/lorraine/intuition/input"
	"github.com/lorraine/lorraine/paula"
)

// A viewer is a console that notes which fields it was shown.
type viewer struct {
	fakeConsole
	fields  []int
	picture intuition.Picture
	text    string
}

func (v *viewer) Show(m machine.Machine, _ []paula.Frame) error {
	v.fields = append(v.fields, m.Status().Field)
	m.Picture().WithPointer(&v.picture)
	dump, err := m.Dump()
	v.text = strings.Join(dump.Text(), "\n")
	return err
}

func (v *viewer) at() int { return v.fields[len(v.fields)-1] }

// In this recording a key comes every 1,000 fields, and the third is not saved.
const fourKeys = `Lorraine Recording 2
edition 2
program diary
1000 keydown 20 61
1001 keyup 20
2000 keydown 35 62
2001 keyup 35
3000 keydown 33 63
3000 unwritable 5 full
3001 keyup 33
4000 keydown 22 64
5000 keyup 22
`

func watch(t *testing.T, run host.Run, actions ...[]host.Activity) *viewer {
	t.Helper()
	rec, err := recording.Read(strings.NewReader(fourKeys))
	require.NoError(t, err)
	v, opened := &viewer{fakeConsole: fakeConsole{actions: slices.Concat(actions...)}}, 0
	run.Program, run.Replay = diary, rec
	run.OpenConsole = func() (host.Console, error) { opened++; return v, nil }
	require.NoError(t, run.Start(t.Context()))
	require.Equal(t, 1, opened)
	return v
}

func events(e ...input.Event) []host.Activity { return []host.Activity{{Events: e}} }
func press(key input.Key) []host.Activity     { return events(input.Event{Kind: input.KeyDown, Key: key}) }
func nothing(fields int) []host.Activity      { return make([]host.Activity, fields) }

func drag(x, y, toX int) []host.Activity {
	return events(input.Event{Kind: input.MouseMove, To: image.Pt(x, y)}, input.Event{Kind: input.ButtonDown},
		input.Event{Kind: input.MouseMove, To: image.Pt(toX, y)}, input.Event{Kind: input.ButtonUp})
}

func TestMovingThroughAReplay(t *testing.T) {
	const track, button = 474, 496 // the rows of dots
	pause := typing(" ")           // in field 1
	for name, c := range map[string]struct {
		actions []host.Activity
		want    int
	}{
		"pause":               {nil, 1},
		"steps":               {typing("...,"), 3},
		"not before 0":        {typing(",,,"), 0},
		"five seconds":        {slices.Concat(press(input.KeyRightArrow), press(input.KeyRightArrow), press(input.KeyLeftArrow)), 251},
		"a minute":            {slices.Concat(typing("9"), press(input.KeyDownArrow)), 1505},
		"not after the end":   {slices.Concat(press(input.KeyUpArrow), press(input.KeyUpArrow)), 5000},
		"again from the end":  {slices.Concat(drag(600, track, 639), nothing(20), pause, pause), 1},
		"tenths":              {typing("73"), 1500},
		"a drag":              {drag(100, track, 40+2*74), 1250},
		"not above the bar":   {drag(300, 100, 300), 1},
		"the button for play": {slices.Concat(drag(10, track, 10), nothing(4), pause), 6},
	} {
		v := watch(t, host.Run{}, pause, c.actions, nothing(30))
		assert.Equal(t, c.want, v.at(), name)
	}
	v := watch(t, host.Run{}, pause, drag(600, button, 600), typing("x"), nothing(2))
	assert.Contains(t, v.text, "x <nil> <nil>", "the button takes over")
}

func TestTheTimelinesBar(t *testing.T) {
	v := watch(t, host.Run{}, typing(" 5"), events(input.Event{Kind: input.MouseMove, To: image.Pt(400, 474)}), nothing(30))
	gfxtest.Match(t, "timeline", v.picture.Paletted())
	playing := watch(t, host.Run{}, nothing(10))
	later := watch(t, host.Run{}, nothing(200))
	assert.NotEqual(t, playing.picture.Pix, later.picture.Pix, "it goes by itself")
	assert.Equal(t, playing.text, later.text)
}

func TestTakingOverStartsANewRecording(t *testing.T) {
	record := filepath.Join(t.TempDir(), "new.rec")
	v := watch(t, host.Run{Outputs: host.Outputs{Record: record}},
		typing(" 9"), nothing(30), typing("5"), nothing(30), press(input.KeyReturn), typing("xy"), nothing(2))
	assert.Contains(t, v.text, "abxy <nil> <nil>", "the failure that was still to come does not")

	text, err := os.ReadFile(record)
	require.NoError(t, err)
	rec, err := recording.Read(bytes.NewReader(text))
	require.NoError(t, err)
	assert.Equal(t, 2504, rec.Fields)
	again := host.Run{Program: diary, Replay: rec, Strict: true, Pipe: strings.NewReader("expect abxy")}
	require.NoError(t, again.Start(t.Context()))
}

func TestAKeyOfTheRecordingIsLetGoAtTheTakeOver(t *testing.T) {
	v := watch(t, host.Run{From: 4001}, typing(" "), press(input.KeyReturn), nothing(200))
	assert.Equal(t, 4002, v.fields[0])
	assert.Contains(t, v.text, "abd <nil>")
	assert.NotContains(t, v.text, "abdd")
}

func TestAStreamIsNotWoundBack(t *testing.T) {
	v := watch(t, host.Run{Outputs: host.Outputs{Record: "-"}}, nothing(9), typing(" 0"), nothing(5))
	assert.Equal(t, 10, v.at())
	assert.Equal(t, []string{"What has gone into a pipe cannot be wound back."}, v.notices)
}
