package lorraine

import (
	"encoding/binary"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestFromAndToCutAReplay(t *testing.T) {
	inEmptyFolder(t)
	outputOfLine(t, "dice --headless --script - --record a.rec --wav whole.wav", "key p\nwait 20s")
	outputOfLine(t, "dice --headless --script - --frames 600 --screenshot want.png", "key p\nwait 20s")
	outputOfLine(t, "replay a.rec --headless --from 10s --to 600 --wav cut.wav --video cut.mkv --screenshot cut.png", "")
	assert.Equal(t, sum(readFile(t, "want.png")), sum(readFile(t, "cut.png")))
	assert.Equal(t, "101\n", outputOfShell(t, "ffprobe -v error -count_frames -select_streams v -show_entries stream=nb_read_frames -of csv=p=0 cut.mkv"))

	outputOfLine(t, "replay a.rec --headless --to 499 --wav before.wav", "")
	outputOfShell(t, "sox cut.wav cut.raw; sox whole.wav rest.raw trim $(soxi -s before.wav)s")
	cut, rest := []byte(readFile(t, "cut.raw")), []byte(readFile(t, "rest.raw"))
	assert.InDelta(t, 101*48000/49.92, len(cut)/4, 2)
	for i := 0; i < len(cut); i += 2 {
		require.InDelta(t, int16(binary.LittleEndian.Uint16(rest[i:])), int16(binary.LittleEndian.Uint16(cut[i:])), 1, "byte %d", i)
	}
}

func TestAScriptGoesOnFromACut(t *testing.T) {
	inEmptyFolder(t)
	outputOfLine(t, "dice --headless --script - --screenshot a.png", "wait 50\nkey p\nwait 50")
	dump := outputOfLine(t, "replay a.png --headless --to 40 --script - --screenshot b.png", "wait 100\ndump state")
	assert.Contains(t, dump, `"frame":140`)
	assert.Contains(t, dump, `"playing":false`)
	outputOfLine(t, "verify b.png", "")
}

func TestWrongCuts(t *testing.T) {
	inEmptyFolder(t)
	outputOfLine(t, "--headless --frames 100 --record a.rec", "")
	for flags, want := range map[string]string{
		"--to 101":         "the recording ends at field 100, after 2.003s",
		"--from 1m":        "the recording ends at field 100",
		"--from 1s --to 5": "--from 1s is after --to 5",
		"--to soon":        `"soon" is neither fields (50) nor a time`,
		"--from=-1":        "neither fields",
	} {
		status, _, stderr := tryLine(t, "replay a.rec --headless --wav a.wav "+flags, "")
		assert.Equal(t, 2, status, flags)
		assert.Contains(t, stderr, want)
		assert.NoFileExists(t, "a.wav")
	}
	status, _, stderr := tryLine(t, "replay a.rec --headless --from 5", "")
	assert.Zero(t, status)
	assert.Contains(t, stderr, "--from")
}
