package diceport

import (
	"errors"
	"net"
	"os"
	"path/filepath"

	"golang.org/x/sys/windows"
)

// privateFolder returns a folder in the user's profile, which others cannot enter.
func privateFolder() (string, error) {
	local, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	folder := filepath.Join(local, "lorraine")
	return folder, os.MkdirAll(folder, 0o700)
}

// listenPrivately relies on the socket's inheriting the rights of its folder.
func listenPrivately(path string) (*net.UnixListener, error) {
	return net.ListenUnix("unix", &net.UnixAddr{Name: path})
}

func refused(err error) bool { return errors.Is(err, windows.WSAECONNREFUSED) }
