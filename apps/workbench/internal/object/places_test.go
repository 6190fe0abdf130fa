package object_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/apps/workbench/internal/object"
)

func FuzzPlaces(f *testing.F) {
	f.Add([]byte("Lorraine Places 1\nbackdrop off\nicon \"Ram Disk:\" 4 -5\nwindow Home: 1 2 300 90 0 9 all name\nout Home:Café on\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		file, disk := object.PlacesFile(), saved.RAMDisk{}
		places, _, _ := file.Load(saved.RAMDisk{file.Name: data}) // on an error they are the defaults
		require.NoError(t, file.Save(disk, places))
		again, _, err := file.Load(disk)
		require.NoError(t, err)
		require.Equal(t, places, again)
	})
}
