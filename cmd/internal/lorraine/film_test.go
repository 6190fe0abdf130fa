package lorraine

import (
	"os"
	"os/exec"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/cmd/internal/command"
)

func TestAFilmHasItsEncoderAndItsColours(t *testing.T) {
	inEmptyFolder(t)
	outputOfShell(t, "ppmmake rgb:00/aa/aa 320 256 | ppmtoilbm -quiet >teal.iff")
	for name, codec := range map[string]string{"a.mp4": "h264", "a.webm": "vp9", "a.mkv": "h264"} {
		outputOfLine(t, "show teal.iff --headless --frames 2 --video "+name, "")
		assert.Equal(t, "stream,"+codec+",tv,bt709,bt709\n", outputOfShell(t,
			"ffprobe -v error -select_streams v -show_entries stream=codec_name,color_range,color_space,color_primaries -of csv "+name))
		pixel := outputOfShell(t, "ffmpeg -v error -i "+name+" -frames:v 1 -f rawvideo "+
			"-vf crop=16:16,scale=in_color_matrix=bt709:flags=accurate_rnd+full_chroma_int,format=rgb24 -")
		for i, level := range []float64{0, 170, 170} {
			assert.InDelta(t, level, pixel[i], 2, name)
		}
	}
}

func TestAFilmIsRefusedAtTheStartIfItCouldNotBeGood(t *testing.T) {
	inEmptyFolder(t)
	ffmpeg, err := exec.LookPath("ffmpeg")
	require.NoError(t, err)
	bin := t.TempDir()
	require.NoError(t, os.WriteFile(bin+"/ffmpeg", []byte("#!/bin/sh\n"+ffmpeg+" \"$@\" | grep -v -e libx264 -e libvpx\n"), 0o755))
	t.Setenv("PATH", bin+":"+os.Getenv("PATH"))
	for name, want := range map[string]string{
		"a.mp4": "a.mp4 needs an ffmpeg that has libx264", "a.m3u8": "several files", "%03d.png": "several files",
	} {
		status, _, stderr := tryLine(t, "--headless --frames 2 --video "+name, "")
		assert.Equal(t, command.Failed, status)
		assert.Contains(t, stderr, want)
	}
	left, err := os.ReadDir(".")
	require.NoError(t, err)
	assert.Empty(t, left)
}
