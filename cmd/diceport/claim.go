package diceport

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"time"

	"github.com/gofrs/flock"
)

func checkSocket(path string) error {
	if info, err := os.Lstat(path); err == nil && info.Mode().Type() != fs.ModeSocket {
		return fmt.Errorf("the port %s exists and is no socket; name another in LORRAINE_PORT", path)
	}
	return nil
}

func claim(path string) (*flock.Flock, error) {
	lock := flock.New(path + ".lock")
	for deadline := time.Now().Add(handoverTimeout); ; time.Sleep(retryDelay) {
		switch locked, err := lock.TryLock(); {
		case err != nil:
			return nil, fmt.Errorf("cannot open the port: %w", err)
		case locked:
			return lock, nil
		case isListening(path):
			return nil, fmt.Errorf("%w at %s", ErrRunning, path)
		case time.Now().After(deadline):
			return nil, noSocketError(path)
		}
	}
}

// errNoSocket means that a process holds the lock but does not listen.
var errNoSocket = fmt.Errorf("%w, but has lost its socket", ErrRunning)

func noSocketError(path string) error {
	return fmt.Errorf("%w %s; end it with a signal", errNoSocket, path)
}

func bind(path string) (*net.UnixListener, error) {
	if err := checkSocket(path); err != nil {
		return nil, err
	}
	if isListening(path) { // it is running, but its lock file was deleted
		return nil, fmt.Errorf("%w at %s", ErrRunning, path)
	}
	if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("cannot take the port over: %w", err)
	}
	listener, err := listenPrivately(path)
	if err != nil {
		return nil, fmt.Errorf("cannot open the port: %w", err)
	}
	return listener, nil
}

func isListening(path string) bool {
	ctx, cancel := context.WithTimeout(context.Background(), handoverTimeout)
	defer cancel()
	conn, err := new(net.Dialer).DialContext(ctx, "unix", path)
	if err == nil {
		hangUp(conn)
	}
	return err == nil
}

// isClaimed reports whether a process holds the port's lock.
func isClaimed(path string) bool {
	lock := flock.New(path+".lock", flock.SetFlag(os.O_RDONLY))
	free, err := lock.TryRLock()
	return errors.Join(err, lock.Unlock()) == nil && !free
}
