// Package command is what lorraine, clidice and dicecommand have in common: the
// release number, exit statuses, one-line errors and the flags for sound.
package command

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"sync"
	"syscall"
	"time"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/lorraine/lorraine/cmd/host/infile"
	"github.com/lorraine/lorraine/cmd/host/outfile"
)

// The exit statuses.
const (
	Done       = 0
	Failed     = 1
	WrongUsage = 2
)

// A usageError is a wrong command line, which has its own exit status.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

// Usage marks an error, if there is one, as wrong usage.
func Usage(err error) error {
	if err == nil {
		return nil
	}
	return usageError{err}
}

// Usagef is Usage for a new error.
func Usagef(format string, args ...any) error { return Usage(fmt.Errorf(format, args...)) }

// Main runs a command as the whole process. Ctrl-C, SIGTERM and SIGHUP end its
// context; a second signal, a moment later, kills the process.
func Main(root *cobra.Command) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	// One signal may arrive twice, since timeout(1) sends it to both the process and its group.
	const grace = 500 * time.Millisecond
	context.AfterFunc(ctx, func() { time.AfterFunc(grace, stop) })
	// A closed pipe must come as an error, so that temporary files are removed.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	cobra.MousetrapHelpText = "" // or a double click in Windows' Explorer would be refused
	os.Exit(Execute(ctx, root))
}

// Execute runs a command, prints its error as one line, and returns the exit
// status. Whatever fails before a command's RunE begins is wrong usage.
func Execute(ctx context.Context, root *cobra.Command) int {
	root.Version = version()
	root.SetVersionTemplate("{{.Name}} {{.Version}}\n")
	root.SilenceErrors, root.SilenceUsage = true, true
	began := false
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		err := cmd.ValidateFlagGroups() // which cobra would check only after this
		began = err == nil
		return err
	}

	cmd, err := root.ExecuteContextC(ctx)
	switch {
	case err == nil || outfile.IsClosedPipe(err):
		return Done
	case !began:
		Warn(root, fmt.Errorf("%w; see '%s --help'", err, cmd.CommandPath()))
		return WrongUsage
	case errors.Is(err, context.Canceled):
		err = errors.New("interrupted")
	}
	Warn(root, err)
	if errors.As(err, new(usageError)) {
		return WrongUsage
	}
	return Failed
}

// Named puts the name of an input before an error, if there is one.
func Named(name string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", infile.Name(name), err)
}

var warnMu sync.Mutex

// Warn prints an error as one line of standard error, from any goroutine.
func Warn(cmd *cobra.Command, err error) {
	warnMu.Lock()
	defer warnMu.Unlock()
	cmd.PrintErrf("%s: %s\n", cmd.Root().Name(), Printable(err.Error()))
}

// Printable returns text as one line, with no control characters.
func Printable(text string) string {
	return strings.Map(func(char rune) rune {
		switch {
		case unicode.IsSpace(char):
			return ' '
		case !unicode.IsPrint(char):
			return '?'
		}
		return char
	}, strings.TrimSpace(text))
}
