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
	bar   *progressbar.ProgressBar // nil if there is no terminal
	began time.Time
}

// NewProgress returns a bar for a total, which is -1 if it is not known.
func NewProgress(cmd *cobra.Command, unit string, total int64) *Progress {
	if !isTerminal(cmd.ErrOrStderr()) || total == 0 {
		return &Progress{}
	}
	return &Progress{began: time.Now(), bar: newBar(cmd.ErrOrStderr(), unit, total)}
}

func newBar(terminal io.Writer, unit string, total int64) *progressbar.ProgressBar {
	return progressbar.NewOptions64(total,
		progressbar.OptionSetWriter(terminal), progressbar.OptionSetDescription(unit),
		progressbar.OptionShowCount(), progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionSetSpinnerChangeInterval(0), progressbar.OptionClearOnFinish())
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// Set shows how much is done.
func (p *Progress) Set(done int64) {
	if p.bar != nil && time.Since(p.began) >= progressDelay {
		_ = p.bar.Set64(done)
	}
}

// Clear wipes the bar, until it is next set.
func (p *Progress) Clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}

// Wrap returns a writer that clears the bar before each write, if w is a terminal.
func (p *Progress) Wrap(w io.Writer) io.Writer {
	if isTerminal(w) {
		return clearingWriter{p, w}
	}
	return w
}

// A clearingWriter clears a bar before each write, so that the text does not land on the bar's line.
type clearingWriter struct {
	bar *Progress
	to  io.Writer
}

func (o clearingWriter) Write(text []byte) (int, error) {
	o.bar.Clear()
	return o.to.Write(text)
}
