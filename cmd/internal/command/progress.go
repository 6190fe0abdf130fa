package command

import (
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"
)

const progressDelay = 500 * time.Millisecond // work that is done sooner needs no bar

// A Progress is a bar on standard error, if that is a terminal. The work goes
// on whether or not the bar can be drawn, so its errors are dropped.
type Progress struct {
	terminal io.Writer // nil if there is none
	unit     string
	total    int64
	began    time.Time
	bar      *progressbar.ProgressBar
}

// NewProgress returns a bar for a total, which is -1 if it is not known.
func NewProgress(cmd *cobra.Command, unit string, total int64) *Progress {
	p := &Progress{unit: unit, total: total, began: time.Now()}
	if isTerminal(cmd.ErrOrStderr()) && total != 0 {
		p.terminal = cmd.ErrOrStderr()
	}
	return p
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// Set shows how much is done.
func (p *Progress) Set(done int64) {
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

// Clear wipes the bar, until it is next set.
func (p *Progress) Clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}

// Beside returns a writer that wipes the bar first, if they share a terminal.
func (p *Progress) Beside(w io.Writer) io.Writer {
	if isTerminal(w) {
		return overBar{p, w}
	}
	return w
}

// An overBar writes to the terminal that a bar is on, and not into the bar's line.
type overBar struct {
	bar *Progress
	to  io.Writer
}

func (o overBar) Write(text []byte) (int, error) {
	o.bar.Clear()
	return o.to.Write(text)
}
