package pbswitch

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps/saved"
)

func FuzzSetupFile(f *testing.F) {
	f.Add("opponent human\nlevel 3\nplay-colour color4\nfirst-move random\nlevel-display on\nconversation on\nkeyboard off")
	f.Add("level 0")
	f.Fuzz(func(t *testing.T, text string) { roundTrip(t, setupFile(), text) })
}

func FuzzColoursFile(f *testing.F) {
	f.Add("color 0 FFF\r\ncolor 7 0a0 # green")
	f.Add("color 1 +12")
	f.Fuzz(func(t *testing.T, text string) { roundTrip(t, coloursFile(), text) })
}

// roundTrip holds that what can be read is saved without loss, and that what
// cannot is left alone.
func roundTrip[T any](t *testing.T, file saved.File[T], text string) {
	text = "Lorraine " + file.Kind + " 1\n" + text
	disk := saved.RAMDisk{file.Name: []byte(text)}
	value, _, err := file.Load(disk)
	if err != nil {
		require.Error(t, file.Save(disk, value))
		require.Equal(t, text, string(disk[file.Name]))
		return
	}
	require.NoError(t, file.Save(disk, value))
	again, _, err := file.Load(disk)
	require.NoError(t, err)
	require.Equal(t, value, again)
}
