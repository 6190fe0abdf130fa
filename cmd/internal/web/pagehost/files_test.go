package pagehost

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps/saved"
)

func (b *tab) list(dir string) []string {
	b.do(request{Verb: "list", Name: dir}, "")
	return decode[[]string](b.t, b.got["paths"][0].Value)
}

func (b *tab) shell(line string) { b.run("wait idle\ntype \"" + line + "\"\nkey return\nwait idle") }

func TestAnyFileOfTheMachineDownloads(t *testing.T) {
	b := openTab(t, saved.RAMDisk{}, "shell")
	b.shell("echo >T:Note Ann")
	b.shell("echo >Home:Kept Bob")
	assert.Equal(t, []string{"Home/Kept", "Lorraine:", "Ram Disk:"}, b.list(""))
	require.Contains(t, b.list("Ram Disk:"), "Ram Disk:T/")
	require.Equal(t, []string{"Ram Disk:T/Note"}, b.list("Ram Disk:T/"))
	assert.Equal(t, "Ann\n", b.file(request{Verb: "download", Name: "Ram Disk:T/Note"}))
	assert.Equal(t, "Note", b.text("file"))
	assert.Contains(t, b.try(request{Verb: "download", Name: "S:Gone"}, ""), "S:Gone: object not found")
	assert.Empty(t, b.got["read"], "looking is no use of the saved files")

	other := openTab(t, saved.RAMDisk{}, "")
	other.do(request{Verb: "open"}, b.file(request{Verb: "screenshot"}))
	assert.Contains(t, other.list(""), "Home:Kept")
	assert.Equal(t, "Bob\n", other.file(request{Verb: "download", Name: "Home:Kept"}))

	other.do(request{Verb: "open", Name: "Mail.zip"}, zipOf(t, "Old/Letter", "Dear Ann"))
	assert.Contains(t, other.list(""), "Mail:")
	assert.Equal(t, "Dear Ann", other.file(request{Verb: "download", Name: other.list("Mail:Old/")[0]}))
}

func TestAFileAndTheCatalogueAreOneTransaction(t *testing.T) {
	b := openTab(t, saved.RAMDisk{}, "shell")
	b.run("wait idle\ntype \"echo >Home:One Ann\"")
	b.run("key return\nwait 20")
	assert.Len(t, b.got["write"], 2)
	assert.Len(t, b.got["commit"], 1)
}

func TestWhatWasRefusedIsSavedWithTheNextFile(t *testing.T) {
	storage := saved.RAMDisk{}
	b := openTab(t, storage, "shell")
	b.refused["commit"] = "the quota is used up"
	b.shell("echo >Home:One Ann")
	b.refused["commit"] = ""
	b.shell("echo >Home:Two Bob")
	assert.Equal(t, "Ann\n", openTab(t, storage, "").file(request{Verb: "download", Name: "Home/One"}))
}
