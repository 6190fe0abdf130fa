package lorraine

import (
	"encoding/json"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/internal/ports"
)

func TestDiceBeginsWithTheWaltzOfItsSeed(t *testing.T) {
	var dump apps.Dump
	require.NoError(t, json.Unmarshal([]byte(outputOfLine(t, "dice --headless --seed 7 --script -", "dump")), &dump))
	assert.JSONEq(t, outputOfLine(t, "waltz --seed 7 --json", ""), string(dump.State["dice"]))
}

func TestDiceRecordingHoldsItsTempoAndInstrument(t *testing.T) {
	t.Chdir(t.TempDir())
	outputOfShell(t, "sox -n -r 22050 -b 8 -c 1 c.8svx synth 1 square 261.626")
	const script = "key p\nwait 1s\nexpect \"Bar 3,\""
	outputOfLine(t, "dice --headless --script - --tempo 400 --wav piano.wav", script)
	outputOfLine(t, "dice --headless --script - --tempo 400 --wav first.wav --instrument c.8svx --record run.txt", script)
	require.NoError(t, os.Remove("c.8svx"))
	outputOfLine(t, "replay run.txt --headless --wav again.wav", "")
	outputOfShell(t, "cmp first.wav again.wav; ! cmp -s first.wav piano.wav")
}

func TestDiceRefusesBadOptionsInARecording(t *testing.T) {
	for want, o := range map[string]machine.Options{
		"30 to 400":            {"tempo": "0"},
		"a whole number":       {"tempo": "presto"},
		"not an IFF 8SVX file": {"instrument": "c.8svx"},
	} {
		_, err := ports.All()[2].Build(o)
		assert.ErrorContains(t, err, want)
	}
}
