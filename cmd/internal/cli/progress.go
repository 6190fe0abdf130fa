package cli

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"
)

const (
	unknownLength = -1
	progressDelay = 500 * time.Millisecond // work that is done sooner needs no bar
)

// A progress is a bar on standard error, if that is a terminal. The work goes
// on whether or not the bar can be drawn, so its errors are dropped.
type progress struct {
	terminal *os.File // nil if there is none
	unit     string
	total    int64
	began    time.Time
	bar      *progressbar.ProgressBar
}

func newProgress(cmd *cobra.Command, unit string, total int64) *progress {
	p := &progress{unit: unit, total: total, began: time.Now()}
	if file, ok := cmd.ErrOrStderr().(*os.File); ok && term.IsTerminal(int(file.Fd())) && total != 0 {
		p.terminal = file
	}
	return p
}

func (p *progress) set(done int64) {
	if p.terminal == nil || time.Since(p.began) < progressDelay {
		return
	}
	if p.bar == nil {
		p.bar = progressbar.NewOptions64(p.total,
			progressbar.OptionSetWriter(p.terminal), progressbar.OptionSetDescription(p.unit),
			progressbar.OptionShowCount(), progressbar.OptionThrottle(100*time.Millisecond),
			progressbar.OptionSetSpinnerChangeInterval(0), progressbar.OptionClearOnFinish())
	}
	_ = p.bar.Set64(done)
}

func (p *progress) close() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}
