package command

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestCommitOfAModuleVersion(t *testing.T) {
	for module, want := range map[string]string{
		"(devel)":                            "",
		"v1.0.0":                             "",
		"v1.0.0+dirty":                       "+modified",
		"v0.0.0-20261225095000-4528b37c01de": "+4528b37c01de",
		"v1.0.1-0.20261225095000-4528b37c01de+dirty": "+4528b37c01de.modified",
	} {
		assert.Equal(t, want, commit(module), module)
	}
}
