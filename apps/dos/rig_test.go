package dos_test

import (
	"fmt"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps/dos"
	"github.com/lorraine/lorraine/apps/saved"
)

var noon = time.Date(1996, time.April, 22, 12, 0, 0, 0, time.UTC)

func newSystem(disk saved.Disk) (*dos.System, *dos.DOS) {
	s := dos.NewSystem(disk, func() time.Time { return noon }, func() int64 { return 1 << 20 })
	return s, s.Open()
}

// tree describes all that is below a directory, by path.
func tree(t require.TestingT, d *dos.DOS, dir string) map[string]string {
	all := map[string]string{}
	infos, err := d.ReadDir(dir)
	require.NoError(t, err)
	for _, info := range infos {
		data, _ := d.ReadFile(info.Path)
		all[info.Name] = fmt.Sprint(info.Dir, info.Size, info.Protection, info.Note, info.Date, string(data))
		if info.Dir {
			for path, text := range tree(t, d, info.Path) {
				all[info.Name+"/"+path] = text
			}
		}
	}
	return all
}
