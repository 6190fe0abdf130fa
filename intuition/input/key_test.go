package input_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/lorraine/lorraine/intuition/input"
)

func ExampleKeyFor() {
	key := input.KeyFor('?')
	fmt.Printf("%#02x %c\n", uint8(key), key.Char(false))
	// Output: 0x3a /
}

func TestEveryASCIICharacterHasAKey(t *testing.T) {
	for char := ' '; char <= '~'; char++ {
		key := input.KeyFor(char)
		assert.Contains(t, []rune{key.Char(false), key.Char(true)}, char)
	}
	assert.Equal(t, input.KeyOther, input.KeyFor('é'))
}

func TestRawCodesAreTheAmigas(t *testing.T) {
	for char, code := range map[rune]input.Key{'1': 0x01, '0': 0x0A, 'q': 0x10, 'p': 0x19, 'a': 0x20, 'l': 0x28, 'z': 0x31, 'm': 0x37} {
		assert.Equal(t, code, input.KeyFor(char))
	}
	assert.Equal(t, input.RightAmiga, input.Key(0x67).Qualifier())
	assert.Equal(t, input.Keypad, input.Key(0x43).Qualifier())
}
