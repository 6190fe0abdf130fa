package pagehost

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/cmd/host/capture"
	"github.com/lorraine/lorraine/intuition/input"
)

// control works the timeline, and waits for the seek to end.
func (b *tab) control(events ...event) timeline {
	b.input(events...)
	for b.status.Winding {
		b.input()
	}
	return b.status.Timeline
}

// recorded returns a screenshot of PopTris at field 300, and the dumps of fields 99 and 100.
func recorded(t *testing.T) (shot string, dumps map[int]apps.Dump) {
	b := openTab(t, saved.RAMDisk{}, "poptris")
	dumps = map[int]apps.Dump{}
	b.do(request{Verb: "step", Fields: 99, Events: []event{{Type: "keydown", Code: "ArrowLeft"}}}, "")
	dumps[99] = b.dump()
	b.input(event{Type: "keydown", Code: "Enter"})
	dumps[100] = b.dump()
	b.do(request{Verb: "step", Fields: 200}, "")
	return b.file(request{Verb: "screenshot"}), dumps
}

func TestATapeIsWoundSteppedAndPlayed(t *testing.T) {
	shot, dumps := recorded(t)
	b := openTab(t, saved.RAMDisk{}, "")
	b.do(request{Verb: "open"}, shot)
	assert.Equal(t, timeline{300, 300, takenOver}, b.control())

	assert.Equal(t, timeline{100, 300, paused}, b.control(event{Type: "seek", X: 100}))
	b.do(request{Verb: "step", Fields: 20, Events: []event{{Type: "keydown", Code: "KeyQ", Key: "q"}}}, "")
	assert.Equal(t, dumps[100], b.dump())
	b.control(event{Type: "skip", X: -1})
	assert.Equal(t, dumps[99], b.dump())
	assert.Equal(t, timeline{100, 300, playing}, b.control(event{Type: "play"}))
	assert.Equal(t, dumps[100], b.dump())

	b.do(request{Verb: "step", Fields: 200}, "")
	assert.Equal(t, timeline{300, 300, takenOver}, b.status.Timeline)
	assert.Equal(t, shot, b.file(request{Verb: "screenshot"}))
	assert.Equal(t, timeline{0, 300, playing}, b.control(event{Type: "play"}))
	assert.Equal(t, timeline{0, 300, paused}, b.control(event{Type: "skip", X: -1}))
	assert.Equal(t, timeline{300, 300, paused}, b.control(event{Type: "seek", X: 999}))
}

func TestTakingOverStartsARecordingThatVerifies(t *testing.T) {
	shot, _ := recorded(t)
	for name, take := range map[string]func(*tab){
		"the button": func(b *tab) { b.input(event{Type: "take"}) },
		"a click":    func(b *tab) { b.input(event{Type: "move", X: 9, Y: 9}, event{Type: "down"}, event{Type: "up"}) },
		"a script":   func(b *tab) { b.run("wait 1") },
	} {
		b := openTab(t, saved.RAMDisk{}, "")
		b.do(request{Verb: "open", At: "1s"}, shot)
		require.Equal(t, timeline{50, 300, paused}, b.control(event{Type: "pause"}), name)
		take(b)
		b.do(request{Verb: "step", Fields: 100}, "")
		assert.Equal(t, timeline{50, 300, takenOver}, b.status.Timeline, name)
		assert.Zero(t, decode[struct{ Score int }](t, b.dump().State["poptris"]).Score, "%s: the drop at field 100 never came", name)
		b.do(request{Verb: "open"}, b.file(request{Verb: "screenshot"}))
		assert.Regexp(t, `verified \(poptris, seed 1, field 15[01]\)`, b.text("verdict"), name)
	}
}

func TestOnlyATapeOutlastsAProgramThatQuits(t *testing.T) {
	b := openTab(t, saved.RAMDisk{}, "dice")
	b.run("wait 10\nkey q\nwait 10")
	shot := b.file(request{Verb: "screenshot"})
	b.input()
	assert.Equal(t, workbench, b.status.Program)

	b.do(request{Verb: "open"}, shot)
	b.input()
	assert.Equal(t, "dice", b.status.Program)
	b.control(event{Type: "seek", X: 5})
	assert.Contains(t, b.dump().State, "dice")
}

func TestTheKeysOfReplayWorkAndNothingStaysHeld(t *testing.T) {
	shot, _ := recorded(t)
	b := openTab(t, saved.RAMDisk{}, "")
	b.do(request{Verb: "open", At: "0"}, shot)
	key := func(key string) timeline { return b.control(event{Type: "keydown", Key: key}) }
	assert.Equal(t, timeline{150, 300, paused}, key("5"))
	assert.Equal(t, timeline{151, 300, paused}, key("."))
	assert.Equal(t, timeline{152, 300, playing}, key(" "))
	assert.Equal(t, timeline{152, 300, takenOver}, key("Enter"))
	b.input()
	rec, _, err := capture.ReadRecording([]byte(b.file(request{Verb: "screenshot"})), true)
	require.NoError(t, err)
	player := rec.Play()
	player.Next(152)
	assert.Contains(t, player.Next(153).Events, input.Event{Kind: input.KeyUp, Key: input.KeyLeftArrow})
}

func TestARecordingCannotTakeTheDisplay(t *testing.T) {
	b := openTab(t, saved.RAMDisk{}, "")
	b.input()
	b.input(event{Type: "fullscreen"})
	b.run("wait 5")
	shot := b.file(request{Verb: "screenshot"})

	b = openTab(t, saved.RAMDisk{}, "")
	b.do(request{Verb: "open", At: "0"}, shot)
	b.control()
	b.do(request{Verb: "step", Fields: 10}, "")
	assert.False(t, b.status.Fullscreen)
}

func TestARecordingOfAKioskGoesOnBeingRecorded(t *testing.T) {
	b := openTab(t, saved.RAMDisk{}, "")
	b.do(request{Verb: "open"}, "Lorraine Recording 2\nedition 2\nprogram dice\nkiosk 60 forgets\n")
	b.input()
	b.do(request{Verb: "open"}, b.file(request{Verb: "screenshot"}))
	assert.Contains(t, b.text("verdict"), "verified (dice")
}
