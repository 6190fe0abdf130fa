package asl

import (
	"cmp"
	"strconv"

	"github.com/lorraine/lorraine/apps/dos"
)

// An entry is one line of the list.
type entry struct {
	name, detail string
	path         string
	drawer       bool // or a disk: a click enters it
}

// drawerEntries returns the drawers at path, and then the files there that match the pattern.
func drawerEntries(d *dos.DOS, path, pattern string) ([]entry, error) {
	wanted, err := dos.ParsePattern(cmp.Or(pattern, "#?"))
	if err != nil {
		return nil, err
	}
	infos, err := d.ReadDir(path)
	var drawers, files []entry
	for _, info := range infos {
		if info.Dir {
			drawers = append(drawers, entry{info.Name, "Drawer", info.Path, true})
		} else if wanted.Match(info.Name) {
			files = append(files, entry{info.Name, strconv.FormatInt(info.Size, 10), info.Path, false})
		}
	}
	return append(drawers, files...), err
}

// diskEntries returns the volumes that can be read, and then the assigns.
func diskEntries(d *dos.DOS) (entries []entry) {
	for _, v := range d.Volumes() {
		if v.Err == nil {
			entries = append(entries, entry{v.Name, v.Device + ":", v.Path, true})
		}
	}
	for _, a := range d.Assigns() {
		entries = append(entries, entry{a.Name + ":", "Assign", a.Name + ":", true})
	}
	return entries
}
