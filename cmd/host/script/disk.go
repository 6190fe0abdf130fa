package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/lorraine/lorraine/cmd/host/machine"
)

func parseInsert(args []string) (Command, error) {
	return Command{run: func(r *Interpreter) {
		if r.ReadDisk == nil {
			r.err = errors.New("there are no disks to insert here")
		} else if disk, err := r.ReadDisk(args[0]); r.ok(err) {
			r.send(machine.Input{Insert: []machine.Disk{disk}})
		}
	}}, nil
}

func parseEject(args []string) (Command, error) {
	drive := slices.Index([]string{"df0", "df1", "df2", "df3"}, strings.TrimSuffix(strings.ToLower(args[0]), ":"))
	if drive < 0 {
		return Command{}, fmt.Errorf("the drives are DF0: to DF3:, not %.40q", args[0])
	}
	return Command{run: func(r *Interpreter) { r.send(machine.Input{Eject: []int{drive}}) }}, nil
}
