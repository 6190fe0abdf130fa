package main

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"image"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/cmd/internal/command"
	"github.com/lorraine/lorraine/cmd/internal/lorraine"
	"github.com/lorraine/lorraine/intuition/gfx/gfxtest"
)

const stored = "../../../docs/gallery"

func load(t *testing.T, name string) ([]byte, image.Image) {
	t.Helper()
	data, err := os.ReadFile(name)
	require.NoError(t, err)
	picture, err := png.Decode(bytes.NewReader(data))
	require.NoError(t, err)
	return data, picture
}

// Pixels are compared, since another release of Go may pack them differently.
func TestTheGalleryIsWhatItsScriptsMake(t *testing.T) {
	fresh := t.TempDir()
	require.NoError(t, makeGallery(t.Context(), stored, fresh))
	pictures, err := filepath.Glob(stored + "/*.png")
	require.NoError(t, err)
	var manifest []byte
	for _, name := range pictures {
		data, old := load(t, name)
		_, made := load(t, filepath.Join(fresh, filepath.Base(name)))
		assert.True(t, gfxtest.Equal(old, made), "%s is out of date: run make gallery, and look at it", name)
		manifest = fmt.Appendf(manifest, "%x  %s\n", sha256.Sum256(data), filepath.Base(name))
	}
	listed, err := os.ReadFile(filepath.Join(stored, manifestName))
	require.NoError(t, err)
	assert.Equal(t, string(manifest), string(listed))

	root := lorraine.Command()
	root.SetArgs(append([]string{"verify"}, pictures...))
	root.SetOut(io.Discard)
	assert.Equal(t, command.Done, command.Execute(t.Context(), root))
}
