package waltz

import (
	"bytes"
	"fmt"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestMidicsvReadsEveryNote(t *testing.T) {
	for sum := 2; sum <= 12; sum++ {
		w := always(t, sum)
		file, err := w.MIDI(120)
		require.NoError(t, err)
		midicsv := exec.Command("midicsv")
		midicsv.Stdin = bytes.NewReader(file)
		out, err := midicsv.Output()
		require.NoError(t, err, "this test needs midicsv")

		text := string(out)
		assert.Contains(t, text, "0, 0, Header, 1, 3, 480\n")
		assert.Contains(t, text, "1, 0, Time_signature, 3, 3, 12, 8\n")
		assert.Contains(t, text, "1, 0, Tempo, 1000000\n")
		assert.Contains(t, text, fmt.Sprintf("1, 11520, Marker_t, \"Bar 9: measure %d\"\n", w.Bar(16).Measure))
		assert.Equal(t, 3, strings.Count(text, ", 17280, End_track\n"), "24 bars of three eighths")

		var written []Note
		for place := range Places {
			for _, n := range w.Bar(place).Notes {
				n.Onset, n.Ornament = n.Onset+Pulses(place)*BarLength, Plain
				written = append(written, n)
			}
		}
		assert.ElementsMatch(t, written, notesInCSV(t, text))
	}
}

func notesInCSV(t *testing.T, text string) []Note {
	t.Helper()
	var notes []Note
	down := map[[2]string]Pulses{}
	for line := range strings.Lines(text) {
		field := strings.Split(strings.TrimSpace(line), ", ")
		if !strings.HasPrefix(field[2], "Note_") {
			continue
		}
		tick, err := strconv.Atoi(field[1])
		require.NoError(t, err)
		pitch, err := strconv.Atoi(field[4])
		require.NoError(t, err)
		at, key := Pulses(tick/10), [2]string{field[0], field[4]}
		onset, isDown := down[key]
		require.Equal(t, field[2] == "Note_off_c", isDown, line)
		if !isDown {
			down[key] = at
			continue
		}
		delete(down, key)
		hand := map[string]Hand{"2": Right, "3": Left}[field[0]]
		notes = append(notes, Note{Pitch: Pitch(pitch), Hand: hand, Onset: onset, Length: at - onset})
	}
	return notes
}

func TestMIDIRefusesAnImpossibleTempo(t *testing.T) {
	_, err := always(t, 7).MIDI(0)
	assert.EqualError(t, err, "the tempo must be 30 to 400 eighth notes a minute, not 0")
}
