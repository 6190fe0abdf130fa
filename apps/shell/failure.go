package shell

import (
	"errors"
	"fmt"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dos"
)

// The return codes.
const (
	codeWarn  = 5
	codeError = 10
	codeFail  = 20
)

// A failure is an error that has been printed, and its return code. Any other
// error of a command is printed when the command ends.
type failure struct {
	code  int
	cause error
}

func (f failure) Error() string { return f.cause.Error() }
func (f failure) Unwrap() error { return f.cause }

// printMessage prints a message, on a line of its own.
func (s *shell) printMessage(format string, args ...any) {
	_, _ = fmt.Fprintf(s.messages, format+"\n", args...) // there is nowhere else to report an error
}

// failf prints a message, as fmt.Errorf makes one, and returns it as a failure.
func (s *shell) failf(code int, format string, args ...any) error {
	err := fmt.Errorf(format, args...)
	if errors.Is(err, dos.ErrBreak) {
		code, err = codeError, dos.ErrBreak
	}
	s.printMessage("%v", err)
	return failure{code, err}
}

func codeOf(err error) int {
	if f, ok := errors.AsType[failure](err); ok {
		return f.code
	}
	if code, ok := errors.AsType[apps.ReturnCode](err); ok {
		return int(code)
	}
	if err != nil {
		return codeFail
	}
	return 0
}

// setResult sets the return code from a command's error.
func (s *shell) setResult(err error) {
	_, printed := errors.AsType[failure](err)
	_, silent := errors.AsType[apps.ReturnCode](err)
	if err != nil && !printed && !silent {
		err = s.failf(codeFail, "%w", err)
	}
	if errors.Is(err, dos.ErrBreak) {
		s.ctrlC = s.ctrlD
	}
	s.code, s.lastErr = codeOf(err), err
}

// errorNumber returns AmigaDOS's number for an error, or 0.
func errorNumber(err error) int {
	number, _ := errors.AsType[dos.Error](err)
	return int(number)
}

func (s *shell) why(dos.Args) error {
	_, silent := errors.AsType[apps.ReturnCode](s.lastErr)
	switch number := errorNumber(s.lastErr); {
	case number != 0:
		s.printf("Last command failed because %v\n", dos.Error(number))
	case s.lastErr != nil && !silent:
		s.printf("Last command failed because %v\n", s.lastErr)
	default:
		s.printf("The last command did not set a return code\n")
	}
	return nil
}
