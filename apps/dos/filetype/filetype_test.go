package filetype_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/lorraine/lorraine/apps/dos/filetype"
)

func TestOf(t *testing.T) {
	for kind, files := range map[string][]string{
		"picture": {"FORM\x00\x00\x00\x04ILBM"},
		"sample":  {"FORM\x00\x00\x00\x048SVX"},
		"icon":    {"\xE3\x10\x00\x01"},
		"binary":  {"\x00\x00\x03\xF3\x00"},
		"disk":    {"PK\x03\x04", "\x20\x00-lh5-" + strings.Repeat("\x00", 20), "DOS\x01" + strings.Repeat("\x00", 1020), strings.Repeat("\x00", 901_120)},
		"guide":   {"@database x", "\uFEFF\r\n@DataBase", "\xFF\xFE@\x00d\x00a\x00t\x00a\x00b\x00a\x00s\x00e\x00"},
		"text":    {"", "DOS is here", "FORM", "Gr\xFC\xDFe\r\n", "\x9B1mbold\x1B[0m\f\x1A", "\xFE\xFF\x00a", "  -lh5- is a method of LhA"},
		"unknown": {"FORM\x00\x00\x00\x04ANIM", "\x89PNG\r\n\x1A\n\x00\x00", "\x1F\x8B\x08\x00"},
	} {
		for _, file := range files {
			assert.Equal(t, kind, filetype.Of([]byte(file)).String(), "%.30q", file)
		}
	}
}
