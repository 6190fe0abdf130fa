package wav

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/paula"
)

func TestABookOfTwelveHoursIsReadWhole(t *testing.T) {
	const frames = 12 * 60 * 60 * paula.FrameRate
	for _, format := range []Format{Int16, Float32} {
		file, err := os.Create(filepath.Join(t.TempDir(), "book.wav"))
		require.NoError(t, err)
		w, err := NewWriter(file, format)
		require.NoError(t, err)
		// A hole stands for all but the last frame, and takes no room.
		w.frames = frames - 1
		_, err = file.Seek(w.frames*format.frameSize(), io.SeekCurrent)
		require.NoError(t, err)
		require.NoError(t, w.Write([]paula.Frame{{Left: 0.5, Right: -0.5}}))
		require.NoError(t, w.Close())
		require.NoError(t, file.Close())

		length, err := exec.Command("ffprobe", "-v", "error", "-show_entries", "stream=duration_ts", "-of", "csv=p=0", file.Name()).Output()
		require.NoError(t, err, "this test needs ffmpeg")
		assert.Equal(t, fmt.Sprintln(frames-40/format.frameSize()), string(length))
		end, err := exec.Command("ffmpeg", "-v", "error", "-sseof", "-0.1", "-i", file.Name(), "-f", "s16le", "-").Output()
		require.NoError(t, err)
		assert.Equal(t, []byte{0, 0, 0, 0, 0, 0x40, 0, 0xC0}, end[len(end)-8:])
	}
}
