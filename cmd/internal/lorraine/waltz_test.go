package lorraine

import (
	"encoding/json"
	"fmt"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps/dice/waltz"
)

const sixteenThrows = "10,7,2,3,4,5,6,8,9,11,12,2,3,4,5,6"

func TestWaltzFollowsItsSeedOrItsDice(t *testing.T) {
	var state waltz.State
	require.NoError(t, json.Unmarshal([]byte(outputOfLine(t, "waltz --seed 7 --json", "")), &state))
	assert.Equal(t, waltz.NewComposer(7).Compose().State(), state)
	assert.Contains(t, outputOfLine(t, "waltz --json --dice "+sixteenThrows, ""), `"measures":[98,157,141,`)
	unseeded := outputOfLine(t, "waltz --json", "")
	assert.NotEqual(t, unseeded, outputOfLine(t, "waltz --json", ""))
}

func TestWaltzWritesOnePassToEachFile(t *testing.T) {
	t.Chdir(t.TempDir())
	outputOfLine(t, "waltz --tempo 360 --wav w.wav --midi w.mid --dice "+sixteenThrows, "")

	var rate, channels int
	var seconds float64
	_, err := fmt.Sscan(outputOfShell(t, "soxi -r w.wav; soxi -c w.wav; soxi -D w.wav"), &rate, &channels, &seconds)
	require.NoError(t, err)
	assert.Equal(t, []int{48000, 2}, []int{rate, channels})
	assert.InDelta(t, 12.15, seconds, 0.15, "24 bars of half a second, and the last damper")

	csv := outputOfShell(t, "midicsv w.mid")
	assert.Contains(t, csv, "Tempo, 333333")
	assert.Contains(t, csv, "Bar 1: measure 98")
	file, err := os.ReadFile("w.mid")
	require.NoError(t, err)
	assert.Equal(t, string(file), outputOfLine(t, "waltz --tempo 360 --midi - --dice "+sixteenThrows, ""))
}

func TestWaltzPlaysAnInstrumentFromSox(t *testing.T) {
	t.Chdir(t.TempDir())
	outputOfShell(t, "sox -n -r 22050 -b 8 -c 1 c.8svx synth 1 sine 261.626")
	outputOfLine(t, "waltz --instrument c.8svx --separation 100 --tempo 300 --wav w.wav --dice "+sixteenThrows, "")
	var hz float64
	_, err := fmt.Sscan(outputOfShell(t, "sox w.wav -n remix 2 trim 0.03 0.14 lowpass 2000 stat 2>&1 | awk '/Rough/ {print $3}'"), &hz)
	require.NoError(t, err)
	assert.InEpsilon(t, 523.25, hz, 0.01, "measure 98 begins on C5")
}

func TestWaltzRefusesWhatItCannotDo(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("old.mid", []byte("old"), 0o600))
	for _, c := range []struct {
		flags  string
		status int
		cause  string
	}{
		{"--dice 7,7", 2, "takes 16 throws, not 2"},
		{"--dice 7,13", 2, `throw 2 is "13"`},
		{"--json --seed 1 --dice " + sixteenThrows, 2, "give one"},
		{"--json --tempo 0", 2, "30 to 400"},
		{"--wav - --midi -", 2, "--wav and --midi both name -"},
		{"--wav - --json", 2, "standard output"},
		{"--wav=", 2, "the name of a file"},
		{"--midi old.mid --wav no/such.wav", 1, "cannot write no/such.wav"},
		{"--wav new.wav --midi no/such.mid", 1, "cannot write no/such.mid"},
		{"--wav new.wav --instrument old.mid", 1, "not an IFF 8SVX file"},
		{"--wav new.wav --instrument none.8svx", 1, "none.8svx"},
	} {
		status, stdout, stderr := tryLine(t, "waltz "+c.flags, "")
		assert.Equal(t, c.status, status, c.flags)
		assert.Contains(t, stderr, c.cause, c.flags)
		assert.Empty(t, stdout, c.flags)
	}
	assert.Equal(t, "old.mid\nold", outputOfShell(t, "ls -A; cat old.mid"))
}
