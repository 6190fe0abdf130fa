//go:build unix

package gallery

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"image"
	"image/gif"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/intuition/gfx/gfxtest"
)

const (
	repository = "../../.."
	stored     = repository + "/docs/gallery"
)

func load(t *testing.T, name string) ([]byte, image.Image) {
	t.Helper()
	data, err := os.ReadFile(name)
	require.NoError(t, err)
	picture, err := png.Decode(bytes.NewReader(data))
	require.NoError(t, err)
	return data, picture
}

func film(t *testing.T, folder string) *gif.GIF {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(folder, "tour.gif"))
	require.NoError(t, err)
	film, err := gif.DecodeAll(bytes.NewReader(data))
	require.NoError(t, err)
	return film
}

// Pixels are compared, since another release of Go may pack them differently.
func TestTheGalleryIsWhatItsScriptsMake(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds lorraine, and runs none of it in this process")
	}
	fresh := t.TempDir()
	shell := func(line string) {
		cmd := exec.CommandContext(t.Context(), "sh", "-ec", line, fresh)
		cmd.Dir = repository
		out, err := cmd.CombinedOutput()
		require.NoError(t, err, "%s", out)
	}
	shell(`go build -o "$0" ./cmd/lorraine; .ci/gallery "$0/lorraine" "$0"`)
	pictures, err := filepath.Glob(stored + "/*.png")
	require.NoError(t, err)
	var manifest []byte
	for _, name := range pictures {
		data, old := load(t, name)
		_, made := load(t, filepath.Join(fresh, filepath.Base(name)))
		assert.True(t, gfxtest.Equal(old, made), "%s is out of date: run make gallery, and look at it", name)
		manifest = fmt.Appendf(manifest, "%x  %s\n", sha256.Sum256(data), filepath.Base(name))
	}
	listed, err := os.ReadFile(filepath.Join(stored, "SHA256SUMS"))
	require.NoError(t, err)
	assert.Equal(t, string(manifest), string(listed))

	assert.True(t, reflect.DeepEqual(film(t, stored), film(t, fresh)), "tour.gif is out of date: run make gallery, and look at it")

	shell(`"$0/lorraine" verify docs/gallery/*.png`)
}
