package cli

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/lorraine/lorraine/cmd/host"
	"github.com/lorraine/lorraine/cmd/host/capture"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/internal/command"
)

// A Proof is a file that has been verified by replaying it.
type Proof struct {
	File
	Machine machine.Machine // at the end; good only until use returns
}

// A Prover verifies a file, and calls use if it is good.
type Prover func(name string, use func(Proof) error) error

// AddProver adds the flags of verify to another command, and returns a Prover that uses them.
func (l *Launcher) AddProver(cmd *cobra.Command) Prover {
	v := l.addVerifier(cmd, "a screenshot or recording")
	return func(name string, use func(Proof) error) error {
		f, err := v.load(name)
		if err != nil {
			return err
		}
		return v.prove(f, use)
	}
}

type verifier struct {
	*Launcher
	*loader
	json    bool
	several bool // files are verified at once, so none has a progress bar
}

func (l *Launcher) addVerifier(cmd *cobra.Command, what string) *verifier {
	return &verifier{Launcher: l, loader: addLoader(cmd, cmd.Flags().StringArray("disk", nil, "a disk that "+what+" names is in `FILE`"))}
}

// prove replays a file, and compares a screenshot with the machine at the end.
func (v *verifier) prove(f File, use func(Proof) error) (err error) {
	rec := f.Recording
	run := host.Run{Replay: rec, Strict: true, Outputs: host.Outputs{Bare: true}, Finish: func(m machine.Machine) error {
		if f.Shot != nil {
			if err := cmp.Or(f.Shot.Compare(m.Picture()), f.Shot.CheckCaption(capture.CaptionOf(rec.Setup, rec.Fields))); err != nil {
				return err
			}
		}
		return use(Proof{f, m})
	}}
	if !v.several {
		bar := command.NewProgress(v.cmd, "fields", int64(rec.Fields))
		defer bar.Clear()
		run.Progress = func(field int) { bar.Set(int64(field)) }
	}
	run.Boot, err = v.Boot(v.cmd, rec.Edition)
	if err == nil {
		err = run.Start(v.cmd.Context())
	}
	return f.explain(err)
}
