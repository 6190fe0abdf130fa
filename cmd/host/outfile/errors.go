package outfile

import (
	"errors"
	"io/fs"
	"os"
	"runtime"
	"syscall"
	"time"
)

// Cause strips the system's own wording of a path from an error, so that the
// caller can name the file as the user knows it.
func Cause(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	if e, ok := errors.AsType[*os.LinkError](err); ok {
		return e.Err
	}
	return err
}

// isWindowsError reports whether an error is either of two Windows error codes.
func isWindowsError(err error, one, other syscall.Errno) bool {
	return runtime.GOOS == "windows" && (errors.Is(err, one) || errors.Is(err, other))
}

// IsClosedPipe reports whether an error says that an output's reader has gone.
func IsClosedPipe(err error) bool {
	const brokenPipe, noData = 109, 232
	return errors.Is(err, syscall.EPIPE) || isWindowsError(err, brokenPipe, noData)
}

// rename tries for two seconds on Windows, where a reader of either file, such as
// a virus scanner, blocks it.
func rename(from, to string) error {
	const accessDenied, sharingViolation = 5, 32
	for tries := 1; ; tries++ {
		err := os.Rename(from, to)
		if !isWindowsError(err, accessDenied, sharingViolation) || tries == 40 {
			return err
		}
		time.Sleep(50 * time.Millisecond)
	}
}
