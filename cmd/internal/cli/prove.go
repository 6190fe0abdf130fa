package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/lorraine/lorraine/cmd/host/capture"
	"github.com/lorraine/lorraine/cmd/host/infile"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/host/recording"
)

// A Proof is a screenshot or a recording that has been made again.
type Proof struct {
	Data      []byte
	Recording *recording.Recording
	Shot      *capture.Shot   // nil for a recording
	Machine   machine.Machine // at the end; good only until use returns
}

// A Prover verifies a file, and if that is good, lets it be used.
type Prover func(name string, use func(Proof) error) error

// AddProver gives another command the flags and the work of verify.
func (l *Launcher) AddProver(cmd *cobra.Command) Prover {
	v := &verifier{Launcher: l, alone: true, loader: addLoader(cmd, cmd.Flags().StringArray("disk", nil, "a disk that a screenshot or recording names is in `FILE`"))}
	return func(name string, use func(Proof) error) error {
		data, err := v.read(name)
		if err != nil {
			return err
		}
		rec, shot, err := v.parse(name, data)
		if err != nil {
			return err
		}
		err = v.replay(rec, func(m machine.Machine) error {
			if shot != nil {
				if err := compare(shot, rec, m); err != nil {
					return err
				}
			}
			return use(Proof{data, rec, shot, m})
		})
		if err != nil {
			return fmt.Errorf("%s: %w%s", infile.Name(name), err, madeBy(rec))
		}
		return nil
	}
}
