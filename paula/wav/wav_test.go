package wav_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/paula"
	"github.com/lorraine/lorraine/paula/wav"
)

func Example() {
	var file bytes.Buffer
	w, err := wav.NewWriter(&file, wav.Int16)
	if err != nil {
		log.Fatal(err)
	}
	second := paula.New(paula.PAL).Run(int(paula.PAL), nil)
	if err := errors.Join(w.Write(second), w.Close()); err != nil {
		log.Fatal(err)
	}
	fmt.Println(file.Len(), "bytes")
	// Output: 192044 bytes
}

// ramp returns frames that span several buffers, and the same as raw 16 bits.
func ramp() (frames []paula.Frame, raw []byte) {
	for i := -10000; i < 10001; i++ {
		frames = append(frames, paula.Frame{Left: float32(i) / 32768, Right: float32(-3*i) / 32768})
		raw = binary.LittleEndian.AppendUint16(binary.LittleEndian.AppendUint16(raw, uint16(i)), uint16(-3*i))
	}
	return frames, raw
}

func write(t *testing.T, to io.Writer, format wav.Format, frames []paula.Frame) {
	w, err := wav.NewWriter(to, format)
	require.NoError(t, err)
	require.NoError(t, w.Write(frames[:len(frames)/3]))
	require.NoError(t, w.Write(frames[len(frames)/3:]))
	require.NoError(t, w.Close())
}

func run(t *testing.T, input []byte, command string, args ...string) (stdout []byte, stderr string) {
	words := append(strings.Fields(command), args...)
	var messages strings.Builder
	cmd := exec.Command(words[0], words[1:]...)
	cmd.Stdin, cmd.Stderr = bytes.NewReader(input), &messages
	stdout, err := cmd.Output()
	require.NoError(t, err, "%s must be installed, and succeed: %s", words[0], &messages)
	return stdout, messages.String()
}

func TestSoxReadsAFileWithoutComplaint(t *testing.T) {
	frames, raw := ramp()
	for _, format := range []wav.Format{wav.Int16, wav.Float32} {
		path := filepath.Join(t.TempDir(), "t.wav")
		file, err := os.Create(path)
		require.NoError(t, err)
		write(t, file, format, frames)
		require.NoError(t, file.Close())

		got, warnings := run(t, nil, "sox -D", path, "-t", "s16", "-L", "-")
		assert.Empty(t, warnings)
		assert.True(t, bytes.Equal(raw, got))
		info, _ := run(t, nil, "sox --info", path)
		assert.Regexp(t, `(?s)Channels *: 2\n.*: 48000\n.* 20001 samples`, string(info))
	}
}

func TestSoxAndFFmpegReadAStream(t *testing.T) {
	frames, raw := ramp()
	for _, format := range []wav.Format{wav.Int16, wav.Float32} {
		var stream bytes.Buffer
		write(t, &stream, format, frames)
		for _, reader := range []string{"sox -D -t wav - -t s16 -L -", "ffmpeg -v error -i - -f s16le -"} {
			got, _ := run(t, stream.Bytes(), reader)
			assert.True(t, bytes.Equal(raw, got), reader)
		}
	}
}

func TestAPipeIsAStream(t *testing.T) {
	from, to, err := os.Pipe()
	require.NoError(t, err)
	var stream bytes.Buffer
	for _, w := range []io.Writer{to, &stream} {
		write(t, w, wav.Int16, make([]paula.Frame, 3))
	}
	require.NoError(t, to.Close())
	got, err := io.ReadAll(from)
	require.NoError(t, err)
	require.NoError(t, from.Close())
	assert.Equal(t, stream.Bytes(), got)
}

func TestAFileMayStartAtAnOffset(t *testing.T) {
	file, err := os.Create(filepath.Join(t.TempDir(), "t"))
	require.NoError(t, err)
	for range 2 {
		write(t, file, wav.Int16, make([]paula.Frame, 3))
	}
	require.NoError(t, file.Close())
	got, err := os.ReadFile(file.Name())
	require.NoError(t, err)
	require.Len(t, got, 2*56)
	assert.Equal(t, got[:56], got[56:])
	assert.EqualValues(t, 48, binary.LittleEndian.Uint32(got[4:]))
}

// disk has room for so many bytes.
type disk int

var errFull = errors.New("disk full")

func (d *disk) Write(p []byte) (int, error) {
	*d -= disk(len(p))
	if *d < 0 {
		return 0, errFull
	}
	return len(p), nil
}

func TestWriteErrorsAreReported(t *testing.T) {
	_, err := wav.NewWriter(new(disk), wav.Int16)
	require.ErrorIs(t, err, errFull)

	room := disk(100)
	w, err := wav.NewWriter(&room, wav.Int16)
	require.NoError(t, err)
	require.ErrorIs(t, w.Write(make([]paula.Frame, 50000)), errFull)
	require.ErrorIs(t, w.Close(), errFull)

	w, err = wav.NewWriter(io.Discard, wav.Int16)
	require.NoError(t, err)
	require.NoError(t, w.Close())
	require.ErrorContains(t, w.Write(make([]paula.Frame, 1)), "already closed")
}
