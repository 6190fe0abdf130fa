package shell_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/apps/shell"
	"github.com/lorraine/lorraine/intuition/input"
)

// withFile returns a disk whose Home: holds one file, called f.
func withFile(t *testing.T, text string) saved.RAMDisk {
	disk := saved.RAMDisk{"Home/f": []byte("=" + text)}
	require.NoError(t, saved.HomeCatalog().Save(disk, []saved.HomeEntry{{Path: "f", Size: int64(len(text))}}))
	return disk
}

func TestEdKeepsAFilesEncodingAndLineEnds(t *testing.T) {
	for before, after := range map[string]string{
		"one\ntwo\nthree\n":               "two é\nnew\nhree\n",
		"\uFEFFone\r\ntwo\r\nthree ☃":     "\uFEFFtwo é\r\nnew\r\nhree ☃\r\n",
		"one\ntwo\nthree \xFC\x9B1m\t.\n": "two \xE9\nnew\nhree \xFC\x9B1m\t.\n",
	} {
		disk := withFile(t, before)
		r := start(t, apps.Config{Disk: disk}, shell.Program())
		r.enter("Ed Home:f")
		r.Run("key ctrl+b", "key shift+right", `type " é"`, "key return", `type "news"`, "key backspace", "key esc")
		r.enter("f /THREE/")
		r.Run("key del", "key esc")
		r.enter("x")
		assert.Equal(t, "="+after, string(disk["Home/f"]))
		assert.Equal(t, []string{"AmigaShell"}, r.titles())
	}
}

func TestEdLosesNoEditsUnasked(t *testing.T) {
	disk := saved.RAMDisk{}
	r := start(t, apps.Config{Disk: disk}, shell.Program())
	r.enter("Ed SYS:new", "text")
	r.Run("key ramiga+x", "wait idle")
	assert.Equal(t, []string{"text", "Not saved: disk is write-protected"}, r.text())
	r.Run("click Close", `wait text "The edits will be lost."`, "key esc", "key ramiga+a")
	r.enter("Home:new", "more")

	require.NoError(t, r.Step(input.Event{Kind: input.CloseRequest}))
	r.Run(`wait text "The edits will be lost."`)
	require.False(t, r.Machine().Done())
	require.NoError(t, r.Step(input.Event{Kind: input.KeyDown, Key: input.KeyReturn}))
	assert.True(t, r.Machine().Done())
	assert.Equal(t, "=text\nmore\n", string(disk["Home/new"]))
}

func TestEdPictures(t *testing.T) {
	for _, look := range []string{"1.3", "2.0"} {
		r := start(t, inLook(look), shell.Program())
		r.enter("Ed S:Startup-Sequence")
		r.Run("key esc", `type "f LoadWB"`, "screenshot ed-"+look+".png")
	}
}

func TestTypeCopiesBytesUnchanged(t *testing.T) {
	const text = "caf\xE9 \x9B1m\r\n\x00\xFFend"
	config := apps.Config{Disk: withFile(t, text)}
	out, err := runScript(t, config, true, "Type Home:f >T:copy", "Type T:copy")
	require.NoError(t, err)
	assert.Equal(t, text, out)
	out, err = runScript(t, config, false, "Type Home:f")
	require.NoError(t, err)
	assert.Equal(t, "café \x1B[1m\r\n\x00ÿend", out)
}

func TestAScriptRunsAsAHostsEditorSavesIt(t *testing.T) {
	for _, text := range []string{
		"Echo café\nEcho two\n", "Echo\u00A0cafe\u0301\nEcho two", "\uFEFFEcho café\r\nEcho two", "Echo caf\xE9 \r\tEcho two\r\r",
		"\xFF\xFEE\x00c\x00h\x00o\x00 \x00c\x00a\x00f\x00\xE9\x00\n\x00E\x00c\x00h\x00o\x00 \x00t\x00w\x00o\x00",
	} {
		out, err := runScript(t, apps.Config{Disk: withFile(t, text)}, false, "Execute Home:f")
		require.NoError(t, err)
		assert.Equal(t, "café\ntwo\n", out)
	}
}
