package exhibit

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestDenseTextHasEveryBitAndNothingFragile(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		data := rapid.SliceOf(rapid.OneOf(rapid.Just(byte(0)), rapid.Byte())).Draw(t, "data")
		text := string(encode7Bit(data))
		assert.False(t, strings.ContainsAny(text, unsafeChars))
		assert.LessOrEqual(t, len(text), len(data)*8/7+2)

		var want, got strings.Builder
		for _, b := range data {
			fmt.Fprintf(&want, "%08b", b)
		}
		for _, char := range text {
			if char >= 0x80 {
				fmt.Fprintf(&got, "%07b", unsafeChars[char>>7-1])
			}
			fmt.Fprintf(&got, "%07b", char&0x7F)
		}
		require.True(t, strings.HasPrefix(got.String(), want.String()))
	})
}
