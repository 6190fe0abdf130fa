package wav

import (
	"bytes"
	"encoding/binary"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/paula"
)

func TestFourGigabytesIsTheLimit(t *testing.T) {
	for _, format := range []Format{Int16, Float32} {
		var file bytes.Buffer
		w, err := NewWriter(&file, format)
		require.NoError(t, err)
		w.frames = format.MaxFrames() - 2
		require.NoError(t, w.Write(make([]paula.Frame, 1)))
		require.ErrorIs(t, w.Write(make([]paula.Frame, 5)), ErrTooLong)
		require.NoError(t, w.Close())

		h := header(format, w.frames)
		assert.EqualValues(t, 2*format.frameSize(), file.Len()-len(h), "the frames that fitted are kept")
		assert.Greater(t, binary.LittleEndian.Uint32(h[4:]), uint32(1<<32-100), "the size did not wrap")
	}
}
