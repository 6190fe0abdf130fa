package shell_test

import (
	"archive/zip"
	"bytes"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/shell"
)

func (r rig) insert(name string) {
	r.t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	require.NoError(r.t, archive.AddFS(fstest.MapFS{"ReadMe": {Data: []byte("This is " + name + "\n")}}))
	require.NoError(r.t, archive.Close())
	_, err := r.Machine().Insert(apps.DiskImage{Name: name + ".zip", Data: data.Bytes()})
	require.NoError(r.t, err)
	r.Run("wait 1", "wait idle")
}

func TestTheRequesterWaitsForItsDisk(t *testing.T) {
	r := start(t, apps.Config{}, shell.Program())
	r.enter("Type Games:ReadMe")
	r.Run("screenshot insert-volume.png", "click Retry", "wait idle", `expect "Please insert volume"`)
	r.insert("Other")
	assert.Equal(t, []string{"System Request", "AmigaShell"}, r.titles())
	r.insert("Games")
	assert.Equal(t, []string{"This is Games", "1.Lorraine:>"}, r.tail(2))

	r.enter("Assign G: Games:")
	require.NoError(t, r.Machine().Eject(1))
	r.enter("Type G:ReadMe")
	assert.Contains(t, r.text(), "Games", "the disk is asked for, not the assign")
}

func TestCancelFailsTheCommandAndAsksNoMore(t *testing.T) {
	for command, want := range map[string]string{
		"Copy S:Shell-Startup Games:x": "Please insert volume", "Echo x >Games:x": "Please insert volume",
		"Games:Tool": "Please insert volume", "CD df1:": "in device DF1",
	} {
		r := start(t, apps.Config{}, shell.Program())
		for range 2 {
			r.enter(command)
			r.Run(`expect "`+want+`"`, "key esc", "wait idle")
			assert.False(t, r.state().Busy, command)
			assert.GreaterOrEqual(t, r.state().Code, 10, command)
		}
	}
}

func TestWhatAsksForNoDisk(t *testing.T) {
	r := start(t, apps.Config{}, shell.Program())
	r.insert("Games")
	r.enter("Path Games: ADD", "CD Games:")
	require.NoError(t, r.Machine().Eject(0))
	for _, command := range []string{
		"Frob", "Assign Games: EXISTS", "Info DF1:", "Copy S:Shell-Startup Games:x NOREQ", "Copy S:Shell-Startup NIL:", "Run Dir Games:",
	} {
		r.enter(command)
		assert.Equal(t, []string{"AmigaShell"}, r.titles(), command)
	}

	kiosk := start(t, apps.Config{Kiosk: true}, shell.Program())
	kiosk.enter("Dir Games:")
	assert.Equal(t, []string{"AmigaShell"}, kiosk.titles())
}
