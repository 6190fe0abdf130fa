package poptris_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps/saved"
)

// documented returns the example in the player's page that begins with some text.
func documented(t *testing.T, beginning string) string {
	page, err := os.ReadFile("../../docs/poptris.md")
	require.NoError(t, err)
	_, rest, found := strings.Cut(string(page), "\n"+beginning)
	require.True(t, found, "no example begins %q", beginning)
	rest, _, _ = strings.Cut(rest, "```")
	return beginning + strings.TrimSuffix(rest, "END\n") // of a here-document
}

func TestTheDocumentedScript(t *testing.T) {
	s := start(t).after(documented(t, "click Options"))
	assert.Equal(t, [2]int{5, 2}, [2]int{s.Level, s.pieces()})
}

func TestTheDocumentedFiles(t *testing.T) {
	disk := saved.RAMDisk{scoresName: []byte(documented(t, "Lorraine PopTrisScores"))}
	startFrom(t, disk).Run(`expect "Best 128460"`, "key n n")
	assert.Equal(t, entries([]byte(documented(t, "Lorraine PopTrisOptions"))), entries(disk[optionsName]))
}
