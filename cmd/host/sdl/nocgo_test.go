//go:build !cgo

package sdl

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestWithoutCgoTheOpenersSayWhy(t *testing.T) {
	_, err := OpenWindow(Config{})
	require.ErrorContains(t, err, "without cgo; use --headless")
	_, err = OpenSpeaker(0)
	require.ErrorContains(t, err, "without cgo")
}
