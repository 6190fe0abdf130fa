//go:build unix

package diceport

import (
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"syscall"
)

// privateFolder returns a folder for the socket that no other user can enter.
func privateFolder() (string, error) {
	folder := filepath.Join(os.TempDir(), fmt.Sprint("lorraine-", os.Getuid()))
	if runtime := os.Getenv("XDG_RUNTIME_DIR"); filepath.IsAbs(runtime) {
		folder = filepath.Join(runtime, "lorraine")
	}
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return "", err
	}
	// Anybody could have made a folder of this name in /tmp first.
	info, err := os.Lstat(folder)
	if err != nil {
		return "", err
	}
	if stat, ok := info.Sys().(*syscall.Stat_t); !ok || int(stat.Uid) != os.Getuid() || !info.IsDir() || info.Mode().Perm()&0o077 != 0 {
		return "", fmt.Errorf("%s is not a private folder of yours", folder)
	}
	return folder, nil
}

// listenPrivately never lets the socket exist with rights for other users.
func listenPrivately(path string) (*net.UnixListener, error) {
	umask := syscall.Umask(0o077)
	listener, err := net.ListenUnix("unix", &net.UnixAddr{Name: path})
	syscall.Umask(umask)
	if err != nil {
		return nil, err
	}
	if err := os.Chmod(path, 0o600); err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	return listener, nil
}

func refused(err error) bool { return errors.Is(err, syscall.ECONNREFUSED) }
