package ports

import (
	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/viewer"
	"github.com/lorraine/lorraine/cmd/host/machine"
)

func viewerPort() machine.Port {
	return machine.Port{
		Program: viewer.Program(),
		Summary: "Open an Amiga disk, archive, picture, icon, sample, text or guide",
		Help: `Open a file by what is in it. An ADF, LhA, zip or folder appears on the Workbench
with its window open. A picture gets a screen of its own size and mode.

Nothing on a disk is ever run or changed.`,
		Options: []machine.Option{{Name: "name"}, {Name: "file"}},
		With:    func(o machine.Options) (apps.Program, error) { return viewer.Show(o["name"], []byte(o["file"])), nil },
	}
}
