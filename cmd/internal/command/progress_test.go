package command

import (
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestALineIsNotWrittenIntoTheBar(t *testing.T) {
	var terminal strings.Builder
	bar := &Progress{bar: newBar(&terminal, "fields", 100)}
	bar.Set(50)
	_, err := io.WriteString(clearingWriter{bar, &terminal}, "a dump\n")
	require.NoError(t, err)
	assert.Regexp(t, `fields +50%.*\r +\ra dump\n$`, terminal.String())
}
