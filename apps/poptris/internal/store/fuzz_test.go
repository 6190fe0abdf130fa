package store

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps/saved"
)

// survives checks that a file is either refused and left alone, or read the same once it is saved again.
func survives[T any](t *testing.T, file saved.File[T], data []byte) {
	disk := saved.RAMDisk{file.Name: data}
	value, _, err := file.Load(disk)
	if err != nil {
		require.Error(t, file.Save(disk, value))
		require.Equal(t, data, disk[file.Name])
		return
	}
	require.NoError(t, file.Save(disk, value))
	again, _, err := file.Load(disk)
	require.NoError(t, err)
	require.Equal(t, value, again)
}

func FuzzFiles(f *testing.F) {
	f.Add([]byte("Lorraine PopTrisOptions 1\nlevel 9\nheight 9\nsound on\nnext off\n"))
	f.Add([]byte("Lorraine PopTrisOptions 1\ncolour red\n"))
	f.Add([]byte("Lorraine PopTrisScores 1\nscore 0 0 0\nscore 2147483647 2147483647 2147483647\n"))
	f.Add([]byte("Lorraine PopTrisScores 1\nlevel 1\n"))
	f.Add([]byte("Lorraine PopTrisScores 2\nscore 5 0 0 \"Zoë  Lee\"\n"))
	f.Add([]byte("Lorraine PopTrisGames 1\ngame 36 0 0 S 0 3 0 T 0 0 1 0 1 0 0 .....L.... \"#..LLL....\"\n"))
	f.Add([]byte("\xFF\xFEL\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		survives(t, settingsFile(), data)
		survives(t, scoresFile(), data)
		survives(t, gamesFile(), data)
	})
}
