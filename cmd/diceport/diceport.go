// Package diceport is the message port of CLIDice, the Musical Dice Game without
// a window: a Client for programs that drive it, and the Port that it listens on.
//
// The port is a Unix socket that only its owner can reach. A message is one line:
// a command in any letter case, followed by the word "reply" if the sender wants
// to hear when it has acted.
//
//	play
//	stop reply
//
// The reply is one line too, "ok" and the State in JSON, or "error" and the cause.
// Status is always answered. So is a line that is no message, and its sender is
// then cut off. Otherwise a connection may carry any number of messages.
package diceport

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/lorraine/lorraine/apps/dice/waltz"
)

// A Command is something that CLIDice can be told to do.
type Command string

// The commands are those of the original DiceCommand, and Status.
const (
	Play     Command = "play"     // play the waltz from its first bar
	Stop     Command = "stop"     // stop playing
	Continue Command = "continue" // play from the start of the bar played last
	New      Command = "new"      // compose another waltz, which starts at once if one was playing
	Quit     Command = "quit"     // end CLIDice
	Status   Command = "status"   // change nothing
)

// ParseCommand returns the command of that name, in any letter case.
func ParseCommand(name string) (Command, error) {
	c := Command(strings.ToLower(name))
	if !slices.Contains([]Command{Play, Stop, Continue, New, Quit, Status}, c) {
		return "", fmt.Errorf("unknown command %.20q: use play, stop, continue, new, quit or status", name)
	}
	return c, nil
}

// State is the waltz and how far it has got.
type State = waltz.State

var (
	// ErrNotRunning is the cause of a Client's failure when nothing listens.
	ErrNotRunning = errors.New("CLIDice is not running")
	// ErrRunning is the cause of Listen's failure when the port is taken, and of a
	// Client's when CLIDice holds the port but has lost its socket.
	ErrRunning = errors.New("CLIDice is already running")
)

const (
	askReply    = "reply"
	replyOK     = "ok"
	replyError  = "error"
	maxMessage  = 256  // bytes in a line to the port
	maxReply    = 8192 // bytes in a line from the port
	maxPathSize = len(syscall.RawSockaddrUnix{}.Path) - 1
)

// locate returns the absolute path of the socket: the one given, else that in
// LORRAINE_PORT, else one in a private folder of the user's.
func locate(path string) (string, error) {
	if path == "" {
		path = os.Getenv("LORRAINE_PORT")
	}
	if path == "" {
		folder, err := privateFolder()
		if err != nil {
			return "", fmt.Errorf("no place for the port: %w; name one in LORRAINE_PORT", err)
		}
		path = filepath.Join(folder, "clidice.sock")
	}
	path, err := filepath.Abs(path)
	if err != nil {
		return "", fmt.Errorf("no place for the port: %w", err)
	}
	if len(path) > maxPathSize {
		return "", fmt.Errorf("the port %s is longer than a socket's name may be (%d bytes); name a shorter one in LORRAINE_PORT", path, maxPathSize)
	}
	return path, nil
}
