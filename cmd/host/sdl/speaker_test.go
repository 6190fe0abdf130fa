//go:build cgo

package sdl

import (
	"bytes"
	"encoding/binary"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/veandco/go-sdl2/sdl"

	"github.com/lorraine/lorraine/paula"
)

func TestASpeakerPlaysEverySampleAndCanBeOpenedAgain(t *testing.T) {
	heard := filepath.Join(t.TempDir(), "heard.raw")
	t.Setenv("SDL_AUDIODRIVER", "disk")
	t.Setenv("SDL_DISKAUDIOFILE", heard)
	var want []byte
	ramp := make([]paula.Frame, 4800)
	for i := range ramp {
		ramp[i] = paula.Frame{Left: float32(i+1) / 8192, Right: -0.25}
		left, right := ramp[i].Int16()
		want = binary.LittleEndian.AppendUint32(want, uint32(uint16(left))|uint32(uint16(right))<<16)
	}
	for range 2 {
		s, err := OpenSpeaker(0)
		require.NoError(t, err)
		require.NoError(t, s.Play(t.Context(), ramp))
		assert.LessOrEqual(t, s.Queued(), DefaultLatency)
		require.NoError(t, s.Drain(t.Context()))
		require.NoError(t, s.Close())

		got, err := os.ReadFile(heard)
		require.NoError(t, err)
		assert.True(t, bytes.Contains(got, want))
		assert.Zero(t, sdl.WasInit(0), "nothing of SDL is left running")
		require.EqualError(t, s.Queue(ramp), "the speaker is closed")
		require.NoError(t, s.Close())
	}
}

func TestALatencyOutOfRangeIsRefused(t *testing.T) {
	_, err := OpenSpeaker(time.Second)
	assert.EqualError(t, err, "the latency is from 20ms to 500ms, not 1s")
}

func TestNoSoundCard(t *testing.T) {
	t.Setenv("SDL_AUDIODRIVER", "disk")
	t.Setenv("SDL_DISKAUDIOFILE", filepath.Join(t.TempDir(), "no", "such", "folder"))
	_, err := OpenSpeaker(0)
	require.ErrorContains(t, err, "no sound: ")
	assert.Zero(t, sdl.WasInit(0))
}
