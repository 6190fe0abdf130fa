package saved_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps/saved"
)

// wordFile holds one word, and counts how often it is parsed.
func wordFile(parsed *int) saved.File[string] {
	return saved.File[string]{
		Name: "word", Kind: "Word", Version: 2, Default: func() string { return "" },
		Parse: func(word *string, e saved.Entry) error {
			*word, *parsed = e.Key, *parsed+1
			return e.Want(0)
		},
		Print: func(word string) [][]string { return [][]string{{word}} },
	}
}

func TestACachedFileIsParsedOnlyWhenItChanges(t *testing.T) {
	parsed, disk := 0, saved.RAMDisk{}
	file := wordFile(&parsed).Cached()
	for i, c := range []struct{ text, word string }{{"one", "one"}, {"two", "two"}, {"a damaged line", ""}} {
		disk["word"] = []byte("Lorraine Word 1\n" + c.text)
		for range 3 {
			word, _, err := file.Load(disk)
			assert.Equal(t, []any{c.word, c.word == "", i + 1}, []any{word, err != nil, parsed})
		}
	}
	require.ErrorIs(t, file.Save(disk, "new"), saved.ErrDamaged)
	assert.Equal(t, 3, parsed)
}

func TestTheOldestVersionThatServesIsWritten(t *testing.T) {
	disk, file := saved.RAMDisk{}, wordFile(new(int))
	file.Oldest = func(word string) int { return len(word) }
	for word, text := range map[string]string{"a": "Lorraine Word 1\na\n", "ab": "Lorraine Word 2\nab\n"} {
		require.NoError(t, file.Save(disk, word))
		assert.Equal(t, text, string(disk["word"]))
	}
}
